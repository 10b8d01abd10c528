//! The bot beside and against an outside one, at equal CPU time. Both run as processes that speak
//! the protocol, are dealt the same pieces, and take turns, so a busy machine slows both alike.

use std::process::Command;
use std::time::Duration;

use nanoserde::SerJson;

use super::guest::{Guest, Terms};
use super::{Arguments, Fault, Seed, count, per};
use crate::cli::bench::show_progress;
use crate::cli::print;
use crate::rules::tetris::{Game, Mode, Setup};
use crate::rules::versus::{Contender, Duel};

/// Two pieces a second. It decides only how soon garbage rises.
const TICKS_A_PIECE: u32 = 30;

#[derive(Clone, Copy, Default)]
struct Tally {
    pieces: u32,
    attack: u32,
    losses: u32,
    forfeits: u32,
}

impl Tally {
    fn add(&mut self, game: &Game, is_in: bool) {
        self.pieces += game.figures().pieces;
        self.attack += game.figures().attack;
        self.losses += u32::from(!is_in);
        self.forfeits += u32::from(!is_in && !game.has_lost());
    }
}

#[derive(SerJson)]
struct Standing {
    bot: String,
    games: u32,
    /// The losses in which it had no move to suggest.
    forfeits: u32,
    losses: u32,
    pieces: u32,
    attack_a_piece: f64,
    cpu_ms_a_piece: f64,
}

#[derive(SerJson)]
struct Round {
    game: u32,
    /// For this program's bot: `win`, `loss` or `draw`.
    result: String,
    pieces: u32,
    /// How high the two stacks ended.
    heights: Vec<i32>,
}

#[derive(Default, SerJson)]
struct Score {
    wins: u32,
    losses: u32,
    draws: u32,
}

/// This program's bot, and the one that the remaining arguments start.
fn seat(mut arguments: Arguments) -> Result<[Guest; 2], Fault> {
    let turn = Duration::from_millis(count(&mut arguments, "--ms")?.unwrap_or(20).into());
    let patience = Duration::from_secs(count(&mut arguments, "--patience")?.unwrap_or(10).into());
    let words = Vec::from_iter(std::iter::from_fn(|| arguments.word()));
    arguments.finish()?;
    let Some((program, rest)) = words.split_first() else {
        return Err(Fault::WrongCall("give the command that starts the other bot".to_owned()));
    };
    let terms = Terms { turn, patience };
    let other = Guest::seat(Command::new(program).args(rest), terms)?;
    Ok([Guest::own(terms)?, other])
}

fn deal(guests: &[Guest; 2], seed: Seed) -> [Game; 2] {
    let mut game = Game::new(Setup::new(Mode::Computer, seed));
    // Or a piece that enters on the stack would lock while the turn's ticks pass.
    game.set_gravity(false);
    guests.iter().for_each(|guest| guest.start(&game));
    [game.clone(), game]
}

fn standings(guests: &[Guest; 2], tallies: [Tally; 2], games: u32) -> String {
    let line = |(guest, Tally { pieces, attack, losses, forfeits }): (&Guest, Tally)| {
        let attack_a_piece = per(attack, pieces);
        let cpu_ms_a_piece = per(1000.0 * guest.used().as_secs_f64(), pieces);
        let bot = guest.name.clone();
        Standing { bot, games, forfeits, losses, pieces, attack_a_piece, cpu_ms_a_piece }
            .serialize_json()
            + "\n"
    };
    guests.iter().zip(tallies).map(line).collect()
}

/// Each plays alone, with no garbage.
pub(super) fn attack(mut arguments: Arguments, seed: Seed) -> Result<String, Fault> {
    let games = count(&mut arguments, "--games")?.unwrap_or(5);
    let pieces = count(&mut arguments, "--pieces")?.unwrap_or(1000);
    let mut guests = seat(arguments)?;
    let mut tallies = [Tally::default(); 2];
    for number in 1..=games {
        let (mut seats, mut are_in) = (deal(&guests, seed.branch(number.into())), [true; 2]);
        for _ in 0..pieces {
            for seat in 0..2 {
                are_in[seat] = are_in[seat] && guests[seat].take_turn(&mut seats[seat])?;
            }
        }
        for seat in 0..2 {
            guests[seat].stop();
            tallies[seat].add(&seats[seat], are_in[seat]);
        }
        show_progress(number, games);
    }
    Ok(standings(&guests, tallies, games))
}

/// They send each other garbage. Neither is told what waits, since the protocol can't say it.
pub(super) fn versus(mut arguments: Arguments, seed: Seed) -> Result<String, Fault> {
    let games = count(&mut arguments, "--games")?.unwrap_or(100);
    let most_pieces = count(&mut arguments, "--pieces")?.unwrap_or(2000);
    let mut guests = seat(arguments)?;
    let (mut tallies, mut score) = ([Tally::default(); 2], Score::default());
    for game in 1..=games {
        let mut duel = Duel { seats: deal(&guests, seed.branch(game.into())) };
        let (mut pieces, mut are_in) = (0, [true; 2]);
        while pieces < most_pieces && are_in == [true; 2] {
            for seat in 0..2 {
                are_in[seat] = guests[seat].take_turn(&mut duel.seats[seat])?;
            }
            (0..TICKS_A_PIECE).for_each(|_| _ = duel.tick());
            pieces += 1;
        }
        for seat in 0..2 {
            guests[seat].stop();
            tallies[seat].add(&duel.seats[seat], are_in[seat]);
        }
        let (result, total) = match are_in {
            [true, false] => ("win", &mut score.wins),
            [false, true] => ("loss", &mut score.losses),
            _ => ("draw", &mut score.draws),
        };
        *total += 1;
        let heights = duel.seats.iter().map(|game| game.field().height()).collect();
        print(
            &(Round { game, result: result.to_owned(), pieces, heights }.serialize_json() + "\n"),
        )?;
    }
    Ok(standings(&guests, tallies, games) + &score.serialize_json() + "\n")
}
