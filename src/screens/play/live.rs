//! A game being played and recorded, as a session runs it.

use std::rc::Rc;

use super::figures::FiguresPage;
use super::keeper::Keeper;
use super::origin::{Origin, table};
use super::review::ReviewPage;
use super::scene::{Scene, splits};
use super::viewer::Viewer;
use super::{best_of, listing, open_finished, result, wording};
use crate::bots::seat::Computer;
use crate::formats::replay::Purpose;
use crate::rules::play::{Action, Event, Game, Mode, Play, Recording, Timeline};
use crate::rules::{Button, Change, tetris};
use crate::screens::catalogue::Listing;
use crate::screens::dialog::{Choice, Dialog};
use crate::screens::records::RecordsPage;
use crate::screens::session::{Places, Round};
use crate::screens::{Context, Goto};
use crate::ui::{Painter, Stage};

pub struct Live {
    origin: Origin,
    recording: Recording,
    keeper: Keeper,
    scene: Scene,
    computer: Option<Computer>,
    /// The rounds of a match that were over when this one began.
    round: u32,
    is_resumed: bool,
    /// Whether it was over when its events were last followed.
    was_over: Option<bool>,
}

impl Live {
    pub fn resume_or_begin(origin: Origin, context: &mut Context) -> Live {
        match Keeper::resume(&origin, context) {
            (keeper, Some(recording)) => {
                Live { is_resumed: true, ..Live::new(origin, recording, keeper, context) }
            }
            (keeper, None) => Live::new(origin.clone(), origin.begin(context), keeper, context),
        }
    }

    fn new(origin: Origin, mut recording: Recording, keeper: Keeper, context: &Context) -> Live {
        if recording.play().ticks() > 0 || !recording.replay().steps().is_empty() {
            recording.let_go();
        }
        let play = recording.play();
        let mut scene = Scene::new(play);
        match &origin {
            Origin::Race(ghost) => scene.add_ghost(ghost.clone(), play.ticks()),
            _ => scene.rival_splits = best_splits(play, context),
        }
        let round = play.series().rounds - u32::from(play.outcome().is_some());
        Live {
            computer: computer_of(play),
            origin,
            recording,
            keeper,
            scene,
            round,
            is_resumed: false,
            was_over: None,
        }
    }

    fn play(&self) -> &Play {
        self.recording.play()
    }

    fn way_out(&self) -> (Choice, &'static str) {
        (Choice::Menu, if matches!(self.origin, Origin::Branch(_)) { "Back" } else { "Menu" })
    }
}

fn computer_of(play: &Play) -> Option<Computer> {
    play.setup().mode.has_computer().then(|| Computer::new(play, 1))
}

fn best_splits(play: &Play, context: &Context) -> Vec<u64> {
    let best = best_of(&table(play.setup()), context)
        .filter(|_| matches!(play.games(), [Game::Tetris(_)]));
    let replay = best.and_then(|best| context.store.replay_of(best).ok());
    replay.map(|replay| splits(&replay.simulate()).to_vec()).unwrap_or_default()
}

impl Round for Live {
    fn listing(&self) -> &'static Listing {
        listing(self.play().setup().mode)
    }

    fn mode(&self) -> &'static str {
        self.play().setup().mode.names().1
    }

    fn buttons(&self) -> &'static [Button] {
        let (all, setup) = (self.listing().buttons, self.play().setup());
        match setup.mode {
            // Tetris has every button that Puyo has.
            Mode::Puyo(_) if self.players() == 2 && setup.is_mixed => {
                listing(setup.seat(1).0).buttons
            }
            Mode::Tetris(mode) if !mode.has_hold() => {
                all.strip_suffix(&[Button::Hold]).unwrap_or(all)
            }
            _ => all,
        }
    }

    fn players(&self) -> usize {
        self.play().setup().mode.people()
    }

    fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    fn again(&self, context: &Context) -> Box<dyn Round> {
        Box::new(Live::new(
            self.origin.clone(),
            self.origin.begin(context),
            Keeper::after(&self.keeper, &self.origin, context),
            context,
        ))
    }

    fn apply(&mut self, seat: usize, change: Change) {
        self.recording.apply(Action::Change(seat as u8, change));
    }

    fn tick(&mut self) {
        if let Some(computer) = &mut self.computer {
            for change in computer.act(self.recording.play(), 1) {
                self.recording.apply(Action::Change(1, change));
            }
        }
        self.recording.tick();
    }

    fn think(&mut self) {
        if let Some(computer) = &mut self.computer {
            computer.begin_frame();
        }
    }

    fn begins_next_round(&mut self) -> bool {
        let play = self.recording.play();
        let has_begun = play.outcome().is_none() && play.series().rounds != self.round;
        if has_begun {
            (self.round, self.computer) = (play.series().rounds, computer_of(play));
        }
        has_begun
    }

    fn follow_events(&mut self, context: &mut Context) -> bool {
        self.keeper.drop_replaced(context);
        self.recording.apply(Action::Handling(context.settings().handling));
        let (events, people) = (self.recording.take_events(), self.players());
        let happened = |test: &dyn Fn(usize, &Event) -> bool| {
            events.iter().any(|(seat, event)| test(*seat, event))
        };
        let has_locked = happened(&|seat, event| seat == 0 && event.is_lock());
        let (is_over, is_saving_point) = (
            self.is_over(),
            happened(&|seat, event| {
                seat < people && event.is_lock() || matches!(event, Event::RoundEnded(_))
            }),
        );
        let was_over = self.was_over.replace(is_over);
        if was_over != Some(is_over) {
            self.keeper.show_link(self.recording.play(), context);
        }
        if is_over && was_over != Some(true) {
            self.keeper.finish(&self.recording, context);
        } else if !is_over && (is_saving_point || was_over == Some(true)) {
            if happened(&|_, event| matches!(event, Event::Tetris(tetris::Event::LevelUp(_)))) {
                self.keeper.update_record(&self.recording, context);
            }
            self.keeper.save(&self.recording, context);
        }
        self.scene.follow(self.recording.play(), events, context);
        has_locked
    }

    fn is_over(&self) -> bool {
        self.play().is_over()
    }

    fn paused(&self) -> Dialog {
        let mut dialog = Dialog { footnote: wording::seed(self.play()), ..Dialog::paused() };
        dialog.choices.insert(2, (Choice::Figures, "Figures"));
        dialog.rename(self.way_out());
        dialog
    }

    fn result(&self, context: &Context) -> Dialog {
        let mut dialog = result::dialog(self.play(), self.scene.ghost_end(), &self.keeper, context);
        dialog.choices.push(self.way_out());
        dialog
    }

    fn play_on(&mut self) {
        self.recording.apply(Action::PlayOn);
    }

    fn save(&mut self, context: &mut Context) {
        self.keeper.update_record(&self.recording, context);
        self.keeper.save(&self.recording, context);
    }

    /// A try from a replay is not kept for later, so that the next starts from the same place.
    fn leave(&mut self, context: &mut Context) {
        if matches!(self.origin, Origin::Branch(_)) {
            self.keeper.forget(context);
        }
    }

    fn open(&self, choice: Choice, context: &mut Context) -> Option<Goto> {
        let table = table(self.play().setup());
        Some(Goto::Open(match choice {
            Choice::Replay => Box::new(Viewer::new(self.recording.replay().clone(), context)),
            Choice::Review => {
                Box::new(ReviewPage::new(Rc::new(Timeline::new(self.recording.replay().clone()))))
            }
            Choice::Figures => Box::new(FiguresPage::new(
                self.play(),
                &self.scene.rival_splits,
                self.scene.rival_name(),
            )),
            Choice::RaceBest => {
                return open_finished(Purpose::Race, &best_of(&table, context)?.clone(), context);
            }
            _ => Box::new(RecordsPage::new(&table, context)),
        }))
    }

    fn return_to(&self, context: &mut Context) {
        self.keeper.show_link(self.play(), context);
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        self.scene.places(self.play(), stage, context)
    }

    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, is_waiting: bool) {
        // A game that goes on from a replay shows its piece where it is, even in the countdown.
        let has_entered = self.play().games()[0].ticks() > 0;
        self.scene.draw(painter, self.play(), stage, context, is_waiting && !has_entered);
    }

    fn report(&self) -> String {
        self.scene.report(self.play())
    }

    fn board(&self, obeys_keys: bool) -> String {
        wording::board(self.play(), obeys_keys)
    }

    fn still_ticks(&self) -> u32 {
        self.scene.still_ticks(self.play())
    }

    fn is_moving(&self) -> bool {
        self.scene.is_moving()
    }
}
