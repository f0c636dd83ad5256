//! Asks the workers whether any has the tools that an entrant's own commands name.
//!
//! Such a job waits for a worker that has them. But a mistyped tool is on no worker, and would hold
//! up the contest.

use std::time::Duration;

use adivina_runner::Runner;
use async_nats::{Client, Message};
use futures_util::StreamExt;
use tokio::time::timeout;

use crate::ServerError;
use crate::wire::Needs;

pub(crate) const SUBJECT: &str = "adivina.roll-call";
/// Answers have ended once none comes for this long.
const SILENCE: Duration = Duration::from_secs(2);
const ABLE: &[u8] = b"able";
const LACKS_AUTHORS_TOOLS: &[u8] = b"lacks the author's tools";

/// Whether some worker could take jobs with `needs` but for their author's tools, and none can with
/// them.
pub(crate) async fn nobody_has_the_tools(
    client: &Client,
    needs: &Needs,
) -> Result<bool, ServerError> {
    let inbox = client.new_inbox();
    let mut answers = client.subscribe(inbox.clone()).await?;
    client
        .publish_with_reply(SUBJECT, inbox, needs.description().into())
        .await?;
    let mut some_lack_them = false;
    while let Ok(Some(answer)) = timeout(SILENCE, answers.next()).await {
        if answer.payload == ABLE {
            return Ok(false);
        }
        some_lack_them |= answer.payload == LACKS_AUTHORS_TOOLS;
    }
    Ok(some_lack_them)
}

/// A worker's answer. One that could not take the jobs in any case says nothing.
pub(crate) async fn answer(client: &Client, runner: &Runner, call: Message) {
    let (Ok(needs), Some(inbox)) = (serde_json::from_slice::<Needs>(&call.payload), call.reply)
    else {
        return;
    };
    if needs.without_authors_tools().are_met_by(runner) {
        let answer = if needs.are_met_by(runner) {
            ABLE
        } else {
            LACKS_AUTHORS_TOOLS
        };
        // If it is lost, the organiser asks again.
        let _ = client.publish(inbox, answer.into()).await;
    }
}
