//! A recorded game with its seats and its scene, as the controls steer it.

use super::field_view::Views;
use super::origin::Origin;
use super::places::{Places, Played};
use super::scene::{Scene, splits};
use super::seat::{Ghost, Seat};
use crate::bots::jobs::Jobs;
use crate::formats::link::table_of;
use crate::rules::play::{Action, Event, Game, Play, Recording, Replay};
use crate::rules::{Button, Change};
use crate::shell::{Context, Effects, Listing};
use crate::ui::Stage;

pub struct Run {
    pub recording: Recording,
    pub scene: Scene,
    seats: Vec<Seat>,
    jobs: Jobs,
    /// The rounds of a match that were over when this one began.
    round: u32,
    /// Whether anything has happened since this was cleared.
    pub has_changed: bool,
}

/// The replay of the best game of `table`, if it was kept.
pub fn best_replay(table: &str, context: &Context) -> Option<Replay> {
    let best = context.store.finished(table, *context.store.scores().table(table).first()?)?;
    context.store.replay_of(best).ok()
}

impl Run {
    pub fn new(origin: &Origin, mut recording: Recording, views: Views, context: &Context) -> Run {
        if recording.play().ticks() > 0 || !recording.replay().steps().is_empty() {
            recording.let_go();
        }
        let play = recording.play();
        let (mut scene, mut seats) = (Scene::new(play, views), Seat::all(play));
        if let Origin::Race(replay) = origin {
            let ghost = Ghost::new(replay.clone(), play.ticks());
            scene.add_ghost(&ghost);
            seats.push(Seat::Replay(Box::new(ghost)));
        } else if let [Game::Tetris(_)] = play.games() {
            let best = best_replay(&table_of(play.setup()), context);
            scene.rival_splits =
                best.map(|best| splits(&best.simulate()).to_vec()).unwrap_or_default();
        }
        let round = play.series().rounds - u32::from(play.outcome().is_some());
        Run { recording, scene, seats, jobs: context.jobs.clone(), round, has_changed: false }
    }

    pub fn play(&self) -> &Play {
        self.recording.play()
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.seats
            .iter()
            .find_map(|seat| if let Seat::Replay(ghost) = seat { Some(&**ghost) } else { None })
    }

    /// Turns what has happened into sound and motion, and returns it.
    pub fn follow_events(
        &mut self,
        context: &Context,
        effects: &mut Effects,
    ) -> Vec<(usize, Event)> {
        let (events, ticks) = (self.recording.take_events(), self.play().ticks());
        self.scene.follow(self.recording.play(), &events, context, &mut effects.sounds);
        for (index, seat) in self.seats.iter_mut().enumerate() {
            match seat {
                Seat::Local => self
                    .recording
                    .apply(Action::Handling(index as u8, context.settings().handling_of(index))),
                Seat::Replay(ghost) => {
                    ghost.run_to(ticks);
                    self.scene.follow_ghost(ghost, context);
                }
                Seat::Bot(_) => {}
            }
        }
        events
    }
}

impl Played for Run {
    fn listing(&self) -> &'static Listing {
        self.scene.listing(0)
    }

    fn buttons(&self) -> &'static [Button] {
        // Tetris has every button that Puyo has.
        let people = (0..self.people()).map(|seat| self.scene.listing(seat).buttons);
        let all = people.max_by_key(|buttons| buttons.len()).unwrap_or_default();
        if self.play().setup().tetris.has_hold() {
            all
        } else {
            all.strip_suffix(&[Button::Hold]).unwrap_or(all)
        }
    }

    fn people(&self) -> usize {
        self.play().setup().people()
    }

    fn apply(&mut self, seat: usize, change: Change) {
        self.has_changed |= matches!(change, Change::Press(_));
        self.recording.apply(Action::Change(seat as u8, change));
    }

    fn tick(&mut self) -> bool {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if let Seat::Bot(computer) = seat {
                for change in computer.act(self.recording.play(), index, &self.jobs) {
                    self.recording.apply(Action::Change(index as u8, change));
                }
            }
        }
        self.recording.tick();
        self.has_changed = true;
        let play = self.recording.play();
        let has_begun = play.outcome().is_none() && play.series().rounds != self.round;
        if has_begun {
            (self.round, self.seats) = (play.series().rounds, Seat::all(play));
        }
        has_begun
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        self.scene.places(self.play(), self.ghost(), stage, context)
    }
}
