//! Opens the review of one seat of a replay, and lets one of its pieces or pairs be played again.

use super::controls::Controls;
use super::field_view::{FieldView, Views};
use super::origin::Origin;
use super::places::{Places, Played};
use super::wording;
use crate::bots::review::{Review, Turn, turns};
use crate::formats::replay::{self, Purpose};
use crate::games::review::{Address, Attempt, ReviewPage, Shown, Subject, Trial};
use crate::platform::Input;
use crate::rules::Change;
use crate::rules::play::{Event, Game, Play, Replay, Timeline};
use crate::rules::versus::Contender;
use crate::shell::{Context, Effects, Listing, Route, Screen};
use crate::store::Finished;
use crate::text::text;
use crate::ui::{Painter, Stage, Style, TopBar};

/// The page of an [`Address`]. `read` makes the game's own move of a turn.
pub fn open<M: Shown>(
    data: &str,
    read: fn(&Turn) -> Option<M>,
    views: Views,
    context: &Context,
) -> Option<Box<dyn Screen>> {
    let mut address = Address::read(data)?;
    let recorded =
        replay::read(&address.text).ok().filter(|it| address.seat < it.setup().seats())?;
    let mut moves =
        turns(&recorded, address.seat).into_iter().filter_map(|it| Some((read(&it)?, it)));
    let Some(index) = address.tried else {
        let (start, review) =
            (Play::new(recorded.setup().clone()), Review::new(moves.map(|it| it.0).collect()));
        let seat = |seat| (wording::name(&start, seat), recorded.setup().seat(seat).0.names().0);
        let seats = (0..recorded.setup().seats()).map(seat).collect();
        address.is_own = address.seat == 0 && is_kept(&recorded, context);
        return Some(Box::new(ReviewPage::new(address, seats, Box::new(review))));
    };
    let (first, turn) = moves.nth(index)?;
    let trial = FieldTrial {
        play_on: play_on(recorded, &turn),
        compare: Box::new(move |again| {
            Some(Box::new(Review::new(vec![first.clone(), read(again)?])))
        }),
        field: Field::new(&turn, views, context),
        controls: Controls::for_practice(),
        turn,
        views,
    };
    let mut trial = Box::new(trial);
    trial.restart(context);
    Some(Box::new(Attempt::new(trial)))
}

/// Whether it is one of the games that were played here.
fn is_kept(recorded: &Replay, context: &Context) -> bool {
    let end = Finished::of(&recorded.simulate());
    let is_it = |it: &Finished| {
        it.table == end.table
            && (it.entry.score, it.entry.ticks) == (end.entry.score, end.entry.ticks)
    };
    recorded.setup().people() > 0 && context.store.replays().iter().any(is_it)
}

fn play_on(recorded: Replay, turn: &Turn) -> Option<Route> {
    let timeline =
        (turn.place.seat < recorded.setup().people()).then(|| Timeline::new(recorded))?;
    let before = timeline.replay().up_to(&timeline.at_moment(turn.moment));
    Some(Route::Text(Origin::of_replay(Purpose::Continue, before).ok()?.link()))
}

/// One seat's game with no rival, for one turn.
struct Field {
    game: Game,
    view: Box<dyn FieldView>,
    turn: Turn,
    /// Those that the view has yet to take in.
    events: Vec<Event>,
    /// The piece waits for the first press.
    is_begun: bool,
}

impl Field {
    fn new(turn: &Turn, views: Views, context: &Context) -> Field {
        let mut game = turn.again();
        game.set_handling(context.settings().handling_of(0));
        let turn = Turn {
            rival: turn.rival,
            sequel: turn.sequel.clone(),
            ..Turn::new(turn.place, turn.moment, &game)
        };
        Field { view: views(&game), game, turn, events: Vec::new(), is_begun: false }
    }

    fn is_over(&self) -> bool {
        self.turn.is_over(&self.game)
    }

    fn gather_events(&mut self) {
        let known = self.events.len();
        self.game.take_events(|event| self.events.push(event));
        self.events[known..].iter().for_each(|event| self.turn.take_in(event.clone(), &self.game));
    }
}

impl Played for Field {
    fn listing(&self) -> &'static Listing {
        self.view.listing()
    }

    fn apply(&mut self, _seat: usize, change: Change) {
        if !self.is_over() {
            self.is_begun |= matches!(change, Change::Press(_));
            self.game.apply(change);
            self.gather_events();
        }
    }

    fn tick(&mut self) -> bool {
        if self.is_begun && !self.is_over() {
            self.game.tick();
            let attack = self.game.take_attack();
            self.game.tray_mut().offset(attack);
            self.gather_events();
        }
        false
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        Places::of(&self.view.solo_layout(&self.game, stage, context), stage, context)
    }
}

type Compare = dyn Fn(&Turn) -> Option<Box<dyn Subject>>;

struct FieldTrial {
    /// As it was played.
    turn: Turn,
    views: Views,
    field: Field,
    controls: Controls,
    compare: Box<Compare>,
    play_on: Option<Route>,
}

impl Trial for FieldTrial {
    fn restart(&mut self, context: &Context) {
        (self.field, self.controls) =
            (Field::new(&self.turn, self.views, context), Controls::for_practice());
        self.controls.set_running(true, &mut self.field, context);
    }

    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        self.controls.advance(&mut self.field, context, effects);
        let Field { game, view, events, .. } = &mut self.field;
        effects.sounds.extend(view.take_in(game, &Vec::from_iter(events.iter()), true, context));
        events.clear();
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        self.controls.watch(input, &mut self.field, context);
        self.controls.handle(input, &mut self.field, context, effects);
        self.field.is_begun &=
            !matches!(input, Input::FocusLost) || self.field.turn.locked.is_some();
    }

    fn comparison(&self) -> Option<Box<dyn Subject>> {
        self.field.is_over().then(|| (self.compare)(&self.field.turn))?
    }

    fn play_on(&self) -> Option<Route> {
        self.play_on.clone()
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        TopBar::new(context.metrics)
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let Field { game, view, is_begun, .. } = &self.field;
        self.controls.draw(painter, &self.field, context, |painter, stage| {
            view.draw_solo(painter, game, stage, context, false);
            if !is_begun {
                let (unit, grid) =
                    (painter.metrics.unit, self.field.places(stage, context).grids[0]);
                let style = Style::text(unit, painter.theme.text).centered();
                let mut area = grid.field.moved(0, 3 * grid.cell);
                for line in context.atlas.wrap(text!("try-prompt"), area.w, style) {
                    painter.rimmed_text(line, area.cut_top(style.leading()), style);
                }
            }
        });
    }

    fn describe(&self) -> String {
        self.field.view.report().to_owned()
    }

    fn board(&self) -> String {
        self.field.view.board(&self.field.game, !self.field.is_over())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.field.is_begun && !self.field.is_over() || self.field.view.is_moving()
    }
}
