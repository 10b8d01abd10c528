//! Where to put one pair: a turn of the computer's, or the hint in Practice.

use serde::{Deserialize, Serialize};

use super::beam::Breadth;
use super::board::Board;
use super::builder::Builder;
use super::forms::Goal;
use super::routes::Routes;
use super::search::{Aim, Search};
use crate::bots::thinking::{Thinking, Topic};
use crate::rules::Button;
use crate::rules::puyo::{Game, Pair, Placement};
use crate::rules::random::Seed;

const NODES_A_SLICE: u32 = 400;
const HINT_BREADTH: Breadth = Breadth { width: 32, depth: 12, ceiling: 11, sees_chains: true };
const HINT_NODES: u32 = 60_000;

#[derive(Deserialize, Serialize)]
pub struct Question {
    board: Board,
    /// The falling one, and the previews.
    pairs: [Pair; 3],
    colours: u8,
    goal: Goal,
    pub(super) breadth: Breadth,
    pub(super) aim: Aim,
    pub(super) seed: Seed,
    pub nodes: u32,
}

impl Question {
    /// With no rival and no hurry, it builds a chain, and fires it when it is long or can grow no
    /// more. `None` if no pair is falling.
    pub fn hint(game: &Game) -> Option<Question> {
        Question::hint_toward(Goal::USUAL, game)
    }

    /// It builds the goal's form first, and goes on freely if that is too short.
    pub fn hint_toward(goal: Goal, game: &Game) -> Option<Question> {
        let [next, last] = game.previews();
        Some(Question {
            board: Board::new(game.field()),
            pairs: [game.piece()?.pair, next, last],
            colours: game.setup().colours,
            breadth: HINT_BREADTH,
            aim: Aim { links: goal.links, score: u32::MAX, pairs: u32::MAX },
            goal,
            seed: Seed(0).branch(game.pairs_dealt().into()),
            nodes: HINT_NODES,
        })
    }
}

pub struct Choice {
    search: Search,
    /// It thinks in place of the search, for a form or a short chain.
    builder: Option<Builder>,
    aim: Aim,
    nodes_left: u32,
}

impl Thinking for Choice {
    const TOPIC: Topic = Topic::PuyoPlacement;
    type Question = Question;
    /// Best first, and without those that lose.
    type Answer = Vec<Placement>;

    fn begin(
        Question { board, pairs, colours, goal, breadth, aim, seed, nodes }: Question,
    ) -> Choice {
        Choice {
            search: Search::new(board, &pairs, colours, breadth, seed),
            builder: Builder::new(board, pairs, colours, goal, seed),
            aim,
            nodes_left: nodes,
        }
    }

    fn think(&mut self) -> bool {
        let slice = self.nodes_left.min(NODES_A_SLICE);
        self.nodes_left -= slice;
        let goes_on =
            self.builder.as_mut().map_or_else(|| self.search.think(slice), Builder::think);
        !goes_on || self.nodes_left == 0
    }

    fn answer(self) -> Vec<Placement> {
        self.builder.map_or_else(|| self.search.ranked(self.aim), |builder| builder.ranked())
    }
}

/// The first of `ranked` that the falling pair can be steered to, and the taps that do it.
pub fn first_in_reach(
    ranked: &[Placement],
    game: &Game,
    tap_ticks: u32,
) -> Option<(Placement, Vec<Button>)> {
    let routes = Routes::new(game, tap_ticks);
    ranked.iter().find_map(|&placement| Some((placement, routes.to(placement)?.to_vec())))
}
