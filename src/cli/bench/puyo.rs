//! `quadcade bench puyo`: the longest chain that the bot fires alone, under the real rules.

use std::time::{Duration, Instant};

use nanoserde::SerJson;

use super::{Arguments, Fault, count, hundredths, show_progress};
use crate::bots::puyo::Adviser;
use crate::rules::puyo::{Game, Mode, Piece, Setup};
use crate::rules::random::Seed;
use crate::rules::{Button, Change};

const PAIRS: usize = 50;
const NODES_BETWEEN_LOOKS_AT_THE_CLOCK: u32 = 100;

#[derive(Clone, Copy)]
enum Budget {
    Time(Duration),
    Nodes(u32),
}

#[derive(SerJson)]
struct Record {
    game: u32,
    seed: String,
    moves: Vec<(String, i32, String)>,
    best_chain: u32,
    lost: bool,
}

#[derive(SerJson)]
struct Summary {
    games: u32,
    mean_best_chain: f64,
    ms_a_move: f64,
}

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let games = count(&mut arguments, "--games")?.unwrap_or(40);
    let seed = arguments.value("--seed")?.unwrap_or_else(|| "1".to_owned());
    let budget = match (count(&mut arguments, "--ms")?, count(&mut arguments, "--nodes")?) {
        (ms, None) => Budget::Time(Duration::from_millis(ms.unwrap_or(50).into())),
        (None, Some(nodes)) => Budget::Nodes(nodes),
        _ => return Err(Fault::WrongCall("give --ms or --nodes, not both".to_owned())),
    };
    arguments.finish()?;

    let (mut lines, mut links, mut moves, mut thinking) = (String::new(), 0, 0, Duration::ZERO);
    for game in 1..=games {
        let record = play(game, format!("{seed}-{game}"), budget, &mut thinking);
        links += record.best_chain;
        moves += record.moves.len();
        lines += &(record.serialize_json() + "\n");
        show_progress(game, games);
    }
    let summary = Summary {
        games,
        mean_best_chain: hundredths(f64::from(links) / f64::from(games)),
        ms_a_move: hundredths(1000.0 * thinking.as_secs_f64() / moves as f64),
    };
    Ok(lines + &summary.serialize_json() + "\n")
}

fn play(number: u32, seed: String, budget: Budget, thinking: &mut Duration) -> Record {
    let mut game = Game::new(Setup::new(Mode::Practice, Seed::from_text(&seed)));
    let mut moves = Vec::new();
    while moves.len() < PAIRS && !game.is_lost() {
        let start = Instant::now();
        let taps = decide(&game, PAIRS - moves.len(), budget);
        *thinking += start.elapsed();
        for button in taps {
            game.apply(Change::Press(button));
            game.apply(Change::Release(button));
        }
        moves.extend(game.piece().map(describe));
        game.apply(Change::Press(Button::HardDrop));
        while game.piece().is_none() && !game.is_lost() {
            game.tick();
        }
    }
    Record { game: number, seed, moves, best_chain: game.best_chain(), lost: game.is_lost() }
}

fn decide(game: &Game, pairs_left: usize, budget: Budget) -> Vec<Button> {
    let start = Instant::now();
    let mut adviser = Adviser::for_longest_chain(game, pairs_left);
    match budget {
        Budget::Time(time) => {
            // Stopping a little early leaves time for the last slice.
            let time = time - Duration::from_micros(200);
            while adviser.search_on(NODES_BETWEEN_LOOKS_AT_THE_CLOCK) && start.elapsed() < time {}
        }
        Budget::Nodes(nodes) => _ = adviser.search_on(nodes),
    }
    adviser.best().and_then(|best| adviser.taps_to(best)).unwrap_or_default().to_vec()
}

fn describe(Piece { pair, x, facing, .. }: Piece) -> (String, i32, String) {
    let side = ["up", "right", "down", "left"][facing as usize];
    (format!("{}{}", pair.pivot.letter(), pair.partner.letter()), x + 1, side.to_owned())
}
