//! Games of the computer's with one blunder planted in them, and what a review makes of those.

use nanoserde::SerJson;

use crate::bots::jobs::Jobs;
use crate::bots::review::{Kind, Move, Remark, Review, Turn, findings, turns};
use crate::bots::seat::Computer;
use crate::rules::Button;
use crate::rules::play::{Action, Game, Recording, Replay, Setup};

/// The presses of a blunder, if one is to be made now.
pub type Plant<'a> = &'a mut dyn FnMut(&Game, u32) -> Option<Vec<Button>>;

/// The first seat plays for at most `pieces`: at the first of `levels`, and at the second once `plant`
/// has taken a piece over. Also returns the number of that piece.
pub fn play(setup: Setup, levels: [u32; 2], pieces: u32, plant: Plant) -> (Replay, Option<u32>) {
    let (seed, jobs) = (setup.seed_of_round(0), Jobs::answered_at_once());
    let mut game = Recording::new(Setup { rounds_to_win: 1, ..setup });
    let mut players = vec![Computer::at(&game.play().games()[0], levels[0], seed)];
    players.extend((1..game.play().games().len()).map(|seat| Computer::new(game.play(), seat)));
    let (mut planted, mut offered) = (None, 0);
    while !game.play().is_over() && game.play().pieces() < pieces {
        let (own, number) = (&game.play().games()[0], game.play().pieces() + 1);
        if planted.is_none()
            && own.has_piece()
            && std::mem::replace(&mut offered, number) != number
            && let Some(buttons) = plant(own, number)
        {
            (planted, players[0]) = (Some(number), Computer::at(own, levels[1], seed));
            buttons
                .into_iter()
                .flat_map(Button::tap)
                .for_each(|it| game.apply(Action::Change(0, it)));
        }
        for (seat, player) in players.iter_mut().enumerate() {
            let changes = player.act(game.play(), seat, &jobs);
            changes.into_iter().for_each(|it| game.apply(Action::Change(seat as u8, it)));
        }
        game.tick();
        game.take_events();
    }
    (game.replay().clone(), planted)
}

/// The faults that the review shows, in its order.
pub fn faults<M: Move>(recorded: &Replay, read: fn(&Turn) -> Option<M>) -> Vec<Remark> {
    let remarks = Review::finished(turns(recorded, 0).iter().filter_map(read).collect()).remarks;
    let found = findings(&remarks, 0).into_iter().filter(|it| it.kind != Kind::BestMoment);
    found.map(|it| remarks[it.index]).collect()
}

#[derive(Default, SerJson)]
pub struct Summary {
    /// With a planted blunder.
    pub games: u32,
    ranked_first: u32,
    in_first_two: u32,
    led_by_the_last_five: u32,
    /// As many games of the top level's, with none.
    top_level_faulted: u32,
}

impl Summary {
    pub fn add(&mut self, planted: u32, faults: &[Remark], of_top_level: &[Remark]) {
        let rank = faults.iter().position(|fault| fault.place.number == planted);
        let is_late = |fault: &Remark| fault.place.is_lost && fault.place.left < 5;
        self.games += 1;
        self.ranked_first += u32::from(rank == Some(0));
        self.in_first_two += u32::from(matches!(rank, Some(0 | 1)));
        self.led_by_the_last_five += u32::from(faults.first().is_some_and(is_late));
        self.top_level_faulted += u32::from(!of_top_level.is_empty());
    }
}
