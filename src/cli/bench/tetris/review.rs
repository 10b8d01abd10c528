//! `quadcade bench tetris-review`: whether a review finds one blunder in a game of the bot's, and
//! nothing in the play before it.

use nanoserde::SerJson;

use super::{Fault, Seed, SeedText, aim, count};
use crate::bots::jobs::Jobs;
use crate::bots::review::{Move, Review};
use crate::bots::tetris::{Aim, Placement, Search, Situation, place};
use crate::cli::bench::show_progress;
use crate::rules::random::Random;
use crate::rules::tetris::{Field, Game, Mode, Setup};

/// The player thinks less than the judge, so the two can disagree.
const PLAYER_NODES: u32 = 4000;

#[derive(Default, SerJson)]
struct Summary {
    aim: String,
    games: u32,
    pieces: u32,
    ranked_first: u32,
    in_top_three: u32,
    /// Games in which a fault was shown among the placements before the blunder.
    faulted_while_clean: u32,
}

#[derive(clap::Args)]
pub struct Options {
    /// What the bot plays for
    #[arg(long, value_name = "A", value_enum, default_value_t = Aim::Attack)]
    aim: Aim,
    /// Games to review
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    games: u32,
    /// Pieces in each game
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    pieces: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(Options { aim, games, pieces, seed }: Options) -> Result<String, Fault> {
    let (name, seed) = (aim::name(aim), seed.value());

    let mut summary = Summary { aim: name.to_owned(), games, pieces, ..Summary::default() };
    for game in 1..=games {
        let (moves, blunder) = play(aim, pieces, seed.branch(game.into()));
        let jobs = Jobs::answered_at_once();
        let mut review = Review::new(aim, moves.into_iter(), &jobs);

        while !review.is_done() {
            review.advance(&jobs);
        }
        let rank = review.faults().iter().position(|fault| Some(fault.index) == blunder);
        summary.ranked_first += u32::from(rank == Some(0));
        summary.in_top_three += u32::from(rank.is_some());

        let invented =
            review.faults().iter().find(|fault| blunder.is_none_or(|at| fault.index < at));
        summary.faulted_while_clean += u32::from(invented.is_some());

        show_progress(game, games);
    }

    Ok(summary.serialize_json() + "\n")
}

/// The placements, and the index of the blunder, which comes in the second half.
fn play(aim: Aim, pieces: u32, seed: Seed) -> (Vec<Move>, Option<usize>) {
    let mut game = Game::new(Setup::new(Mode::Computer, seed));
    let mut random = Random::new(seed);
    let blunder_from = pieces / 2 + random.below(pieces * 2 / 5);
    let (mut moves, mut blunder_at) = (Vec::new(), None);
    for piece in 0..pieces {
        let (situation, field) = (Situation::of(&game), game.field().clone());
        let is_due = piece >= blunder_from && blunder_at.is_none();

        let mut search = Search::new(&situation, aim.values());
        search.think(PLAYER_NODES);
        // What the bot would have played anyway, such as the roof of a T-slot, is no blunder.
        let blunder = is_due
            .then(|| blunder(&game, aim, &mut random))
            .flatten()
            .filter(|&it| Some(it) != search.best());
        let Some(placement) = blunder.or(search.best()).filter(|&it| place(&mut game, it)) else {
            break;
        };
        blunder_at = blunder_at.or(blunder.map(|_| moves.len()));
        moves.push(Move { situation, field, placement, moment: 0, is_in_the_finish: false });
    }
    (moves, blunder_at)
}

/// Any placement that roofs over two cells or more. The evaluation has no say in which.
fn blunder(game: &Game, aim: Aim, random: &mut Random) -> Option<Placement> {
    let mut placements = Search::glance(&Situation::of(game), aim.values());
    placements.retain(|placement| {
        let mut field = game.field().clone();
        field.place(placement.piece);
        field.clear_full_rows();
        holes(&field) >= holes(game.field()) + 2
    });
    placements.get(random.below(placements.len() as u32) as usize).copied()
}

fn holes(field: &Field) -> usize {
    let in_column = |x| {
        let from_the_top = (0..Field::HEIGHT).rev().map(|y| field.is_free(x, y));
        from_the_top.skip_while(|&is_free| is_free).filter(|&is_free| is_free).count()
    };
    (0..Field::WIDTH).map(in_column).sum()
}
