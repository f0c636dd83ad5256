//! Mastermind's engine for the pages and for programs, within limits of size and time.

mod tree;

use std::sync::Arc;
use std::time::{Duration, Instant};

use adivina_messages::msg;
use adivina_mind::wording::parse_size;
use adivina_mind::{Adviser, Monitor, Notation, Position, PuzzleMaker, SolveError, Symbols, json};
use adivina_text::Problem;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Semaphore;

use crate::refusal::{Answer, Refusal, blocking};
use crate::server::Site;

/// Room for 6x10.
const MOST_CODES: u64 = 1_100_000;
/// For what needs whole trees: room for 5x10.
const MOST_CODES_IN_A_TREE: u64 = 100_000;
const MOST_ROWS: usize = 30;
const LARGEST_REQUEST: usize = 16 << 10;
/// For a turn at the engine.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const LONGEST_HINT: Duration = Duration::from_secs(2);
const TIME_FOR_A_ROW: Duration = Duration::from_millis(500);
/// No further row is begun after this.
const LONGEST_REVIEW: Duration = Duration::from_secs(4);

/// It does one thing at a time, so that uploads always have the rest of the machine.
pub(crate) struct Engine {
    turn: Arc<Semaphore>,
    trees: tree::Trees,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    board: String,
    #[serde(default)]
    rows: Vec<String>,
}

type Reply = Answer<Json<Value>>;

pub(crate) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/hint", post(hint))
        .route("/review", post(review))
        .route("/puzzle", post(puzzle))
        .route("/tree", post(tree::walk))
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
}

impl Engine {
    pub(crate) fn new() -> Self {
        Self {
            turn: Arc::new(Semaphore::new(1)),
            trees: tree::Trees::default(),
        }
    }

    /// The turn lasts as long as the work, even if whoever asked has gone.
    pub(crate) async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let turn = tokio::time::timeout(LONGEST_WAIT, self.turn.clone().acquire_owned()).await;
        let turn = turn.map_err(|_| Refusal::too_many(msg!(site_engine_busy)))?;
        blocking(move || {
            let _turn = turn;
            work()
        })
        .await
    }

    async fn think(&self, work: impl FnOnce() -> Answer<Value> + Send + 'static) -> Reply {
        self.in_turn(work).await.map(Json)
    }
}

/// Whatever the type that the request says it has, since `curl -d` says that it is a form.
pub(crate) fn read_json<T: DeserializeOwned>(body: &[u8]) -> Answer<T> {
    serde_json::from_slice(body).map_err(|error| {
        Refusal::bad_request(msg!(json_misunderstood, english = error.to_string()))
    })
}

fn notation_of(board: &str, most_codes: u64) -> Answer<Notation> {
    let (pegs, colours) = parse_size(board).map_err(Refusal::bad_request)?;
    let notation = Notation::of_parts(pegs, colours, true, Symbols::standard(colours))?;
    if notation.board().size() > most_codes {
        return Err(Refusal::bad_request(msg!(
            site_board_too_large,
            most = most_codes
        )));
    }
    Ok(notation)
}

impl Game {
    /// With its notation. What is past a limit is refused before it waits for the engine.
    fn read(body: &[u8], most_codes: u64) -> Answer<(Self, Notation)> {
        let game: Self = read_json(body)?;
        if game.rows.len() > MOST_ROWS {
            return Err(Refusal::bad_request(msg!(
                site_too_many_rows,
                most = MOST_ROWS
            )));
        }
        let notation = notation_of(&game.board, most_codes)?;
        Ok((game, notation))
    }

    fn position(&self, notation: &Notation) -> Answer<Position> {
        Ok(notation
            .position(&self.rows)
            .map_err(|error| Problem::from(error).in_file("rows"))?)
    }
}

fn unsolved(error: SolveError) -> Refusal {
    match error {
        SolveError::NoSecret => Refusal::bad_request(msg!(no_secret_fits)),
        SolveError::OutOfTime => Refusal::too_many(msg!(site_engine_busy)),
        other => Refusal::fault(other.to_string()),
    }
}

async fn hint(State(site): State<Arc<Site>>, body: Bytes) -> Reply {
    let (game, notation) = Game::read(&body, MOST_CODES)?;
    let runtime = tokio::runtime::Handle::current();
    site.engine
        .think(move || {
            let position = game.position(&notation)?;
            if position.candidates().len() == 0 {
                return Ok(json::contradiction(&position.suspects()));
            }
            // Given a time limit, the adviser would spend it all on a proof. An alarm bounds the
            // time, and leaves the hint as `mind hint` gives it.
            let monitor = Arc::new(Monitor::default());
            let alarm = monitor.clone();
            runtime.spawn(async move {
                tokio::time::sleep(LONGEST_HINT).await;
                alarm.stop();
            });
            let hint = Adviser::default()
                .hint_with(&position, &monitor)
                .map_err(unsolved)?;
            Ok(json::hint(&hint, &notation, &position, false))
        })
        .await
}

async fn review(State(site): State<Arc<Site>>, body: Bytes) -> Reply {
    let (game, notation) = Game::read(&body, MOST_CODES_IN_A_TREE)?;
    site.engine
        .think(move || {
            let end = game.position(&notation)?;
            let began = Instant::now();
            if end.candidates().len() == 0 {
                return Err(unsolved(SolveError::NoSecret));
            }
            let adviser = Adviser::default().time(TIME_FOR_A_ROW);
            let mut rows = Vec::new();
            for row in adviser.review(&end) {
                rows.push(row.map_err(unsolved)?);
                if began.elapsed() > LONGEST_REVIEW {
                    break;
                }
            }
            Ok(json::review(&rows, &notation))
        })
        .await
}

async fn puzzle(State(site): State<Arc<Site>>, body: Bytes) -> Reply {
    let (_, notation) = Game::read(&body, MOST_CODES_IN_A_TREE)?;
    let make = move || {
        let puzzle = PuzzleMaker::new(notation.board(), rand::random()).any();
        Ok(json::puzzles(&[puzzle], &notation))
    };
    site.engine.think(make).await
}
