//! A game of Tetris or Puyo that is being played and recorded.

use super::controls::Controls;
use super::field_view::Views;
use super::origin::Origin;
use super::places::Played;
use super::run::{Run, best_replay};
use super::{figures, result, wording};
use crate::audio::{Music, Tune};
use crate::formats::link::{at_level, of_setup, table_of};
use crate::formats::replay::{self, Purpose};
use crate::games::review::Address;
use crate::platform::Input;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::play::{Action, Event, Game, Mode, Play, Recording, Replay, Setup};
use crate::rules::tetris::{self, Rule, Totals};
use crate::shell::{Choice, Context, Dialog, Effect, Effects, Facts, Match, Outcome, Route, Stake};
use crate::store::{Finished, SaveHead, Verdict, id_of};
use crate::text::text;
use crate::ui::scenery::Mood;
use crate::ui::{Painter, Rect, Style};

/// From so many pieces on, a game is too much to lose to a slip.
const PIECES_AT_STAKE: u32 = 10;

/// Zen begins a new record after so long, once its field is nearly empty, or after twice as long.
const ZEN_TICKS: u32 = 3600 * TICKS_PER_SECOND;

/// A game that is killed loses no more pieces from the totals.
const MOST_UNCOUNTED: u32 = 100;

const LEVELS_A_TUNE: usize = 5;

pub struct Recorded {
    origin: Origin,
    views: Views,
    run: Run,
    controls: Controls,
    /// For the address, and the `key` and `record_until` of its save.
    link: String,
    head: SaveHead,
    /// How far the log has come, once it has been begun.
    logged: Option<(usize, u32)>,
    is_save_due: bool,
    /// The pieces that were placed before the player took over.
    given: u32,
    /// What is in the totals already, or is not the player's.
    counted: Totals,
}

/// The pieces that people have placed. A match that has had a round is well under way.
fn pieces(play: &Play) -> u32 {
    play.pieces_by_people() + PIECES_AT_STAKE * play.series().rounds
}

impl Recorded {
    pub fn begin(origin: Origin, views: Views, context: &Context) -> Recorded {
        let (recording, today) = (origin.begin(context), context.today());
        let key = id_of(&origin.on_day(today).link());
        let head =
            SaveHead { key, record_until: origin.record_until(today), ..SaveHead::default() };
        Recorded::new(origin, recording, head, views, context)
    }

    pub fn resume(
        origin: Origin,
        replay: &Replay,
        head: &SaveHead,
        views: Views,
        context: &Context,
    ) -> Recorded {
        let mut live =
            Recorded::new(origin, Recording::resume(replay), head.clone(), views, context);
        let played = live.run.recording.replay();
        // A record that runs on past the end of its game has been cut to it.
        let steps = replay.steps().len().min(played.steps().len());
        (live.logged, live.is_save_due) = (Some((steps, played.ticks())), false);
        if live.facts().is_begun {
            live.controls = Controls::default();
        }
        live
    }

    fn new(
        origin: Origin,
        recording: Recording,
        head: SaveHead,
        views: Views,
        context: &Context,
    ) -> Recorded {
        let mut controls = Controls::default();
        controls.count_down();
        Recorded {
            counted: recording.play().totals(0).unwrap_or_default(),
            run: Run::new(&origin, recording, views, context),
            given: if let Origin::Branch(replay) = &origin {
                pieces(&replay.simulate())
            } else {
                0
            },
            link: origin.link(),
            origin,
            views,
            controls,
            head,
            logged: None,
            is_save_due: true,
        }
    }

    fn play(&self) -> &Play {
        self.run.play()
    }

    /// Unless it is a race, or goes on from a replay.
    fn zen(&self) -> Option<&tetris::Game> {
        match (&self.origin, self.play().games()) {
            (Origin::Start(_), [Game::Tetris(game)]) if game.setup().mode == tetris::Mode::Zen => {
                Some(game)
            }
            _ => None,
        }
    }

    fn own_pieces(&self) -> u32 {
        pieces(self.play()).saturating_sub(self.given)
    }
}

impl Match for Recorded {
    fn facts(&self) -> Facts {
        let (mode, is_over) = (self.play().setup().mode, self.play().is_over());
        let has_held =
            matches!(&self.play().games()[0], Game::Tetris(game) if game.held().is_some());
        let is_begun = is_over
            || self.own_pieces() > 0
            || has_held && self.given == 0
            || self.zen().is_some_and(|game| game.lines() > 0);
        let is_retried = self.play().setup().is_timed()
            || self.play().setup().tetris.time_limit().is_some()
            || self.zen().is_some();
        Facts {
            mode: mode.names().1,
            is_begun,
            is_over,
            is_unfinished: is_begun && !is_over,
            is_timed: !is_over,
            has_undo: false,
            stake: match self.own_pieces() {
                _ if is_over || !is_begun => Stake::Nothing,
                PIECES_AT_STAKE.. if !is_retried => Stake::Game,
                _ => Stake::Little,
            },
            panel: None,
            result_delay_ms: 350.0,
        }
    }

    fn head(&self) -> SaveHead {
        self.head.clone()
    }

    fn link(&self) -> String {
        self.link.clone()
    }

    /// A game of one field is there to be raced.
    fn share_link(&self) -> String {
        let purpose =
            if self.play().setup().mode.is_versus() { Purpose::Watch } else { Purpose::Race };
        replay::link(purpose, self.run.recording.replay())
    }

    fn take_log(&mut self, is_stopping: bool) -> Option<String> {
        if !(std::mem::take(&mut self.is_save_due) || is_stopping && self.run.has_changed) {
            return None;
        }
        self.run.has_changed = false;
        let recorded = self.run.recording.replay();
        Some(match self.logged.replace(replay::mark(recorded)) {
            None => format!("{}\n{}\n", self.link, replay::write(recorded)),
            Some(mark) => replay::write_since(recorded, mark) + "\n",
        })
    }

    fn take_totals(&mut self, is_stopping: bool) -> Option<(Totals, bool)> {
        let due = self.counted.pieces + if is_stopping { 1 } else { MOST_UNCOUNTED };
        let totals = self.play().totals(0).filter(|totals| totals.pieces >= due)?;
        let earlier = std::mem::replace(&mut self.counted, totals);
        Some((totals.joined(earlier, u32::saturating_sub), self.play().setup().mode.is_versus()))
    }

    fn is_spent(&self) -> bool {
        self.zen().is_some_and(|game| {
            game.ticks() >= ZEN_TICKS * if game.field().height() <= 2 { 1 } else { 2 }
        })
    }

    fn outcome(&self, context: &Context) -> Outcome<'_> {
        let (play, counts) = (self.play(), self.head.sets_record(context.today()));
        let (setup, game) =
            (play.setup(), Finished { sets_no_record: !counts, ..Finished::of(play) });
        let verdict = if game.is_won { Verdict::Won } else { Verdict::Lost };
        let has_score = if setup.is_timed() {
            game.is_won
        } else {
            play.is_over() || self.own_pieces() >= PIECES_AT_STAKE
        };
        Outcome {
            tally: (counts && setup.mode.has_computer())
                .then(|| (at_level(&game.table, setup.level), verdict)),
            is_scored: counts && has_score && wording::is_ranked(play),
            daily: self.head.record_until.filter(|_| counts && play.is_over()).map(|last| last - 1),
            recording: Some((game, self.run.recording.replay())),
        }
    }

    fn restart(&mut self, context: &Context) -> Option<Box<dyn Match>> {
        let origin = match (self.origin.again(self.play().is_over(), context.today()), self.zen()) {
            (Origin::Start(setup), Some(game)) => Origin::Start(Setup {
                tetris: setup.tetris.with(Rule::Carried, game.lines()),
                ..setup
            }),
            (origin, _) => origin,
        };
        let mut next = Recorded {
            controls: self.controls.hand_over(),
            ..Recorded::begin(origin, self.views, context)
        };
        next.controls.count_down();
        Some(Box::new(next))
    }

    fn set_running(&mut self, is_running: bool, context: &Context) {
        self.controls.set_running(is_running, &mut self.run, context);
    }

    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        self.controls.advance(&mut self.run, context, effects);
        for (seat, event) in self.run.follow_events(context, effects) {
            if seat == 0 && event.is_lock() {
                self.controls.end_stroke();
            }
            let is_move = event.is_lock() || matches!(event, Event::Tetris(tetris::Event::Held));
            self.is_save_due |=
                seat < self.run.people() && is_move || matches!(event, Event::RoundEnded(_));
        }
    }

    fn watch(&mut self, input: &Input, context: &Context) -> bool {
        self.controls.watch(input, &mut self.run, context)
    }

    fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        self.controls.handle(input, &mut self.run, context, effects)
    }

    fn choose(&mut self, choice: Choice, context: &Context, effects: &mut Effects) -> bool {
        let (recorded, scene) = (self.run.recording.replay(), &self.run.scene);
        let (game, table) =
            (recorded.setup().mode.names().0.to_owned(), table_of(recorded.setup()));
        match choice {
            Choice::PlayOn => {
                self.run.recording.apply(Action::PlayOn);
                self.controls.count_down();
                self.is_save_due = true;
            }
            Choice::Replay => effects.open(Route::Text(replay::write(recorded))),
            Choice::Review => effects.open(Address::of_replay(recorded)),
            Choice::Figures => effects.open(figures::route(
                recorded,
                &scene.rival_splits,
                self.run.ghost().is_some(),
            )),
            Choice::Rules => {
                let link = of_setup(&Setup { seed: String::new(), ..recorded.setup().clone() });
                effects.open(Route::Page(game, link));
            }
            Choice::Scores => effects.open(Route::Scores(table)),
            Choice::RaceBest => match best_replay(&table, context) {
                Some(best) => {
                    effects.push(Effect::Replace(Route::Text(replay::link(Purpose::Race, &best))))
                }
                None => effects.warn(text!("no-best-replay")),
            },
            _ => {}
        }
        choice == Choice::PlayOn
    }

    fn paused(&self) -> Dialog {
        let mut choices = vec![(Choice::Figures, text!("figures"))];
        let is_custom = self.play().setup().mode == Mode::Tetris(tetris::Mode::Custom);
        choices.extend(is_custom.then(|| (Choice::Rules, text!("rules"))));
        Dialog { footnote: wording::seed(self.play()), choices, ..Dialog::default() }
    }

    fn result(&self, head: &SaveHead, context: &Context) -> Dialog {
        result::dialog(self.play(), self.run.ghost().map(|ghost| &ghost.end), head, context)
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        // A game that goes on from a replay shows its piece where it is, even in the countdown.
        let is_waiting = self.controls.is_counting() && self.play().games()[0].ticks() == 0;
        self.controls.draw(painter, &self.run, context, |painter, stage| {
            self.run.scene.draw(painter, self.play(), self.run.ghost(), stage, context, is_waiting);
            if self.head.record_until.is_some() && !self.head.sets_record(context.today()) {
                let (unit, grid) = (painter.metrics.unit, self.run.places(stage, context).grids[0]);
                let line = Rect { h: 12 * unit, ..grid.field }.moved(0, 2 * grid.cell);
                painter.rimmed_text(
                    text!("no-record"),
                    line,
                    Style::text(unit, painter.theme.dim_text).centered(),
                );
            }
        });
    }

    fn reword(&mut self, _context: &Context) {
        let game = self.play().games()[0].clone();
        self.run.scene.reword(&game);
    }

    fn describe(&self, context: &Context) -> String {
        self.controls.describe(
            &self.run.scene.report(self.play(), self.run.ghost()),
            &self.run,
            context,
        )
    }

    fn board(&self) -> String {
        self.run.scene.board(self.play(), self.controls.obeys_keys())
    }

    fn progress(&self) -> String {
        wording::progress(self.play())
    }

    fn mood(&self) -> Mood {
        self.run.scene.mood(self.play())
    }

    fn music(&self, tunes: &[Tune]) -> Music {
        self.controls.music(match self.play().setup().mode {
            mode if mode.is_versus() => Tune::Duel,
            Mode::Tetris(tetris::Mode::Zen) => Tune::Study,
            _ => tunes[self.mood().level.saturating_sub(1) as usize / LEVELS_A_TUNE % tunes.len()],
        })
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.controls.is_running() || self.run.scene.is_moving()
    }

    fn still_until(&self) -> f64 {
        self.controls.still_until(self.run.scene.still_ticks(self.play()))
    }
}
