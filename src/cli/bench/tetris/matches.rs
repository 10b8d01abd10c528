//! The bot beside and against an outside one, at equal CPU time. Both run as processes that speak
//! the protocol, are dealt the same pieces, and take turns, so a busy machine slows both alike.

use std::process::Command;
use std::time::Duration;

use nanoserde::SerJson;

use super::guest::{Guest, Terms};
use super::{Fault, Seed, SeedText, count, per};
use crate::cli::bench::show_progress;
use crate::cli::print;
use crate::rules::tetris::{Game, Mode, Rule, Setup};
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

#[derive(clap::Args)]
struct Seating {
    /// The other bot's program and arguments. Put -- before any that start with a dash
    #[arg(required = true)]
    command: Vec<String>,
    /// Milliseconds of CPU time for each piece
    #[arg(long, value_name = "T", default_value_t = 20, value_parser = count())]
    ms: u32,
    /// How long an answer may take by the clock
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = count())]
    patience: u32,
    /// Combos send no garbage for either bot. Only this program's bot is told so
    #[arg(long)]
    no_combos: bool,
}

/// This program's bot, and the one that `command` starts.
fn seat(Seating { command, ms, patience, no_combos }: Seating) -> Result<[Guest; 2], Fault> {
    let (turn, patience) = (Duration::from_millis(ms.into()), Duration::from_secs(patience.into()));
    let terms = Terms { turn, patience, has_combos: !no_combos };
    let other = Guest::seat(Command::new(&command[0]).args(&command[1..]), terms)?;
    Ok([Guest::own(terms)?, other])
}

fn deal(guests: &[Guest; 2], seed: Seed) -> [Game; 2] {
    let mut setup = Setup::new(Mode::Computer, seed);
    setup.rules = setup.rules.with(Rule::Combos, guests[0].terms.has_combos.into());
    let mut game = Game::new(setup);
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

#[derive(clap::Args)]
pub struct AttackOptions {
    #[command(flatten)]
    seating: Seating,
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = count())]
    games: u32,
    /// Pieces in each game
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = count())]
    pieces: u32,
    #[command(flatten)]
    seed: SeedText,
}

/// Each plays alone, with no garbage.
pub(super) fn attack(options: AttackOptions) -> Result<String, Fault> {
    let AttackOptions { seating, games, pieces, seed } = options;
    let (mut guests, seed) = (seat(seating)?, seed.value());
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

#[derive(clap::Args)]
pub struct VersusOptions {
    #[command(flatten)]
    seating: Seating,
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    games: u32,
    /// Pieces after which a game is a draw
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = count())]
    pieces: u32,
    #[command(flatten)]
    seed: SeedText,
}

/// They send each other garbage. Neither is told what waits, since the protocol can't say it.
pub(super) fn versus(options: VersusOptions) -> Result<String, Fault> {
    let VersusOptions { seating, games, pieces: most_pieces, seed } = options;
    let (mut guests, seed) = (seat(seating)?, seed.value());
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
