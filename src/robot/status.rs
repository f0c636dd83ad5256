//! `robot status`: how the names are spent.

use adivina_fleet::Request;
use adivina_fleet::look::{self, PoolRow, Summary};
use adivina_messages::{Message, msg};

use super::location::Location;
use crate::failure::CommandResult;
use crate::terminal::{self, Column, Console};

/// Under so many, the guesses that a hit takes are shown with a decimal.
const FEW_TRIES: f64 = 10.0;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    pub pool: Option<String>,
}

pub fn show(pool: Option<String>, location: &Location, console: Console) -> CommandResult {
    let summary = location.perform(Request {
        task: look::Status,
        pool,
        reason: None,
    })?;
    if console.is_json() {
        return Ok(terminal::print_json(&summary)?);
    }
    for (label, value) in lines(&summary) {
        console.print(format!("{:<9} {}", console.say(label), console.say(value)))?;
    }
    if summary.pools.len() > 1 {
        console.print(format!("\n{}", pools_table(&summary.pools, console)))?;
    }
    Ok(())
}

pub fn list_pools(location: &Location, console: Console) -> CommandResult {
    let pools = location.perform(Request::plain(look::Status))?.pools;
    if console.is_json() {
        return Ok(terminal::print_json(&pools)?);
    }
    Ok(console.print(pools_table(&pools, console))?)
}

fn pools_table(pools: &[PoolRow], console: Console) -> String {
    let columns = [
        Column::Left(msg!(heading_pool)),
        Column::Left(msg!(status_pattern)),
        Column::Right(msg!(status_capacity)),
        Column::Right(msg!(status_free)),
        Column::Right(msg!(heading_full)),
    ];
    let cells = |row: &PoolRow| {
        vec![
            row.pool.clone(),
            row.pattern.clone(),
            row.capacity.to_string(),
            row.free.to_string(),
            format!("{}%", row.percent_full()),
        ]
    };
    console.table(&columns, pools.iter().map(cells))
}

/// Each line's label and value.
fn lines(summary: &Summary) -> Vec<(Message, Message)> {
    let number = |count: u64| Message::verbatim(count);
    let policy = if summary.policy == "reuse" {
        msg!(policy_reuse)
    } else {
        msg!(policy_retire)
    };
    let odds = match summary.odds.recip() {
        tries if tries.is_infinite() => msg!(no_live_name),
        tries if tries < FEW_TRIES => msg!(odds_of_a_guess, tries = format!("{tries:.1}")),
        tries => msg!(odds_of_a_guess, tries = tries.round()),
    };
    let mut lines = vec![
        (msg!(status_pattern), Message::verbatim(&summary.pattern)),
        (msg!(status_policy), policy),
        (msg!(status_capacity), number(summary.capacity)),
        (msg!(status_in_use), number(summary.in_use)),
        (msg!(status_retired), number(summary.retired)),
    ];
    if summary.reserved > 0 {
        lines.push((msg!(status_reserved), number(summary.reserved)));
    }
    lines.push((msg!(status_free), number(summary.free)));
    if summary.check_char {
        lines.push((msg!(status_check), msg!(each_name_ends)));
    }
    if summary.avoided_words > 0 {
        let words = msg!(n_words, count = summary.avoided_words);
        lines.push((msg!(status_avoids), words));
    }
    lines.push((msg!(status_odds), odds));
    lines
}
