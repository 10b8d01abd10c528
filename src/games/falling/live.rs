//! A room's match of Tetris and Puyo: the player's own field, and the others beside it.

use super::captions::{draw_caption, draw_clock, draw_outcome};
use super::controls::Controls;
use super::field_view::Views;
use super::flights::Flights;
use super::match_layout::MatchLayout;
use super::places::{Places, Played};
use super::remote::{ShownField, fields_of};
use super::wording;
use crate::audio::{Music, Tune};
use crate::formats::link::RoomGame;
use crate::games::match_view::{MatchView, sound_of, verdict};
use crate::net::{Aiming, Contest};
use crate::platform::{Input, Pointer, PointerPhase};
use crate::rules::Change;
use crate::rules::live::Deed;
use crate::rules::play::{Act, Event, Game};
use crate::rules::versus::Outcome;
use crate::shell::{Choice, Context, Effects, Listing, Place};
use crate::store::TouchScheme;
use crate::text::text;
use crate::ui::scenery::Mood;
use crate::ui::words::{rounds, sentences, stopwatch};
use crate::ui::{Icon, Painter, Rect, Stage, Style, TopBar, rates};

pub struct LiveFields {
    views: Views,
    round: u8,
    crowd: Crowd,
    controls: Controls,
    flights: Flights,
    followed_at: f64,
    has_ended: bool,
    /// After a reload the log may have buttons down that no finger is on.
    must_let_go: bool,
}

struct Crowd {
    /// The player's own is first.
    fields: Vec<ShownField>,
    has_player: bool,
    /// What the controls have pressed, on its way to the log.
    changes: Vec<Change>,
}

impl Crowd {
    fn new(contest: &Contest, views: Views) -> Crowd {
        let mut seats = Vec::from_iter(0..contest.game.seats.len());
        seats.rotate_left(contest.seat.unwrap_or(0));
        let fields = seats.into_iter().map(|seat| ShownField::new(contest, seat, views)).collect();
        Crowd { fields, has_player: contest.seat.is_some(), changes: Vec::new() }
    }

    fn layout(&self, stage: &Stage, context: &Context) -> MatchLayout {
        let games = Vec::from_iter(self.fields.iter().map(|shown| &shown.field.game));
        MatchLayout::new(context.metrics, stage, &games, self.has_player.into())
    }
}

impl Played for Crowd {
    fn listing(&self) -> &'static Listing {
        self.fields[0].view.listing()
    }

    fn apply(&mut self, _seat: usize, change: Change) {
        self.changes.push(change);
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        Places { grids: vec![self.layout(stage, context).seats[0].grid], ..Places::default() }
    }
}

impl LiveFields {
    pub fn new(contest: &Contest, views: Views) -> LiveFields {
        LiveFields {
            views,
            round: contest.game.round,
            crowd: Crowd::new(contest, views),
            controls: Controls::default(),
            flights: Flights::default(),
            followed_at: f64::MAX,
            has_ended: contest.round().outcome().is_some(),
            must_let_go: contest
                .seat
                .is_some_and(|seat| !contest.records()[seat].entries.is_empty()),
        }
    }

    fn pass_on_presses(&mut self, contest: &mut Contest, now: f64) {
        for change in self.crowd.changes.drain(..) {
            contest.act(Deed::Field(Act::Change(change)), now);
        }
    }

    fn draw_fields(
        &self,
        painter: &mut Painter,
        contest: &Contest,
        notes: &[&str],
        stage: &Stage,
        context: &Context,
    ) {
        let (layout, fields, game) =
            (self.crowd.layout(stage, context), fields_of(contest), &contest.game);
        let (wins, own) = (game.wins(), &self.crowd.fields[0].field);
        let is_waiting = contest.elapsed_ms(context.now) < 0.0;
        let latest =
            self.crowd.fields.iter().rev().map(|it| &it.field.game).max_by_key(|it| it.ticks());
        draw_clock(painter, latest.unwrap_or(&own.game), layout.clock);
        for (&ShownField { seat, ref field, ref view, .. }, place) in
            self.crowd.fields.iter().zip(&layout.seats)
        {
            view.draw_seat(painter, &field.game, place, context, is_waiting);
            let standing = (wins[seat], game.options.rounds.into());
            let is_aiming = contest.seat == Some(seat)
                && contest.has_targets()
                && field.station.ended_at.is_none();
            let name = if is_aiming { &aiming(contest) } else { contest.name(seat) };
            draw_caption(painter, name, standing, &field.game, place.caption);
            match (fields.place(seat).filter(|_| fields.seats.len() > 2), contest.round().outcome())
            {
                (Some(rank), outcome) if outcome != Some(Outcome::Winner(seat)) => {
                    painter.fill(place.grid.field, painter.theme.backdrop.faded(0.6));
                    place.grid.draw_banner(
                        painter,
                        &text!("placing", place = rank),
                        painter.theme.danger,
                    );
                }
                (_, Some(outcome)) => draw_outcome(painter, outcome, seat, place),
                _ if contest.has_targets()
                    && own.station.aim == seat
                    && own.station.ended_at.is_none() =>
                {
                    let (unit, color) = (painter.metrics.unit, painter.theme.accent);
                    painter.outline(place.grid.field.inset(-unit), unit, color);
                    painter.icon(
                        Icon::TARGET,
                        Rect { h: 13 * unit, ..place.grid.field },
                        unit,
                        color,
                    );
                }
                _ => {}
            }
        }
        self.flights.draw(painter, &layout.seats, context);
        for (index, (shown, place)) in self.crowd.fields.iter().zip(&layout.seats).enumerate() {
            let keep_clear = layout.seats[0].grid.field;
            draw_note(
                painter,
                notes[shown.seat],
                place.grid.field,
                (index > 0).then_some(keep_clear),
            );
        }
    }
}

fn aiming(contest: &Contest) -> String {
    match contest.aiming {
        Aiming::Random => text!("aim-random").to_owned(),
        Aiming::Attacker => text!("aim-attacker").to_owned(),
        Aiming::Seat(seat) => text!("aim-seat", name = contest.name(seat)),
    }
}

/// Over `field`. A rival's stays to the right of the player's own.
fn draw_note(painter: &mut Painter, note: &str, field: Rect, own: Option<Rect>) {
    let (unit, safe) = (painter.metrics.unit, painter.metrics.safe);
    let style = Style::text(unit, painter.theme.text).centered();
    if !note.is_empty() {
        let mut plate = field.centered(painter.width(note, style) + 6 * unit, 13 * unit);
        let least = own.filter(|own| own.x < field.x).map_or(safe.x, Rect::right);
        plate.x = plate.x.max(least).min(safe.right() - plate.w);
        plate.y = if own.is_some() { plate.y } else { field.y + field.h / 12 };
        painter.cover(plate);
        painter.text(note, plate, style);
    }
}

impl MatchView for LiveFields {
    fn follow(
        &mut self,
        contest: &mut Contest,
        is_on_top: bool,
        context: &Context,
        effects: &mut Effects,
    ) {
        let now = context.now;
        if std::mem::replace(&mut self.round, contest.game.round) != contest.game.round {
            self.crowd = Crowd::new(contest, self.views);
        }
        if self.controls.is_running() != is_on_top {
            self.controls.set_running(is_on_top, &mut self.crowd, context);
        }
        if contest.can_act(now) && std::mem::take(&mut self.must_let_go) {
            self.crowd.changes.extend(self.crowd.buttons().iter().copied().map(Change::Release));
        }
        contest.set_handling(context.settings().handling, now);
        self.controls.follow_countdown(-contest.elapsed_ms(now), &mut self.crowd, now, effects);
        self.pass_on_presses(contest, now);
        let passed_ms = (now - std::mem::replace(&mut self.followed_at, now)).max(0.0);
        let (first, count) = (self.crowd.fields[0].seat, self.crowd.fields.len());
        self.flights.advance(context);
        for (index, shown) in self.crowd.fields.iter_mut().enumerate() {
            let events = shown.follow(contest, passed_ms, self.views, context, &mut effects.sounds);
            let target = (shown.field.station.aim + count - first) % count;
            events.iter().for_each(|it| self.flights.follow(it, index, Some(target), context));
            if contest.seat == Some(shown.seat) && events.iter().any(Event::is_lock) {
                self.controls.end_stroke();
            }
        }
        let outcome = contest.round().outcome();
        if !std::mem::replace(&mut self.has_ended, outcome.is_some()) {
            effects.sounds.extend(outcome.map(|outcome| sound_of(outcome, contest)));
        }
    }

    fn watch(&mut self, input: &Input, contest: &mut Contest, context: &Context) -> bool {
        let is_stray = self.controls.watch(input, &mut self.crowd, context);
        self.pass_on_presses(contest, context.now);
        is_stray && self.crowd.has_player
    }

    fn handle(
        &mut self,
        input: &Input,
        contest: &mut Contest,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        self.crowd.has_player.then_some(())?;
        // With gestures, a tap anywhere turns the piece.
        if let Input::Pointer(Pointer { phase: PointerPhase::Down, x, y, .. }) = *input
            && context.touch_scheme() != Some(TouchScheme::Gestures)
        {
            let seats = self.crowd.layout(&context.stage(self.crowd.buttons()), context).seats;
            let rivals = self.crowd.fields.iter().zip(seats).skip(1);
            for (shown, _) in rivals.filter(|(_, place)| place.grid.field.contains(x, y)) {
                contest.aiming = Aiming::Seat(shown.seat);
            }
        }
        let chosen = self.controls.handle(input, &mut self.crowd, context, effects);
        self.pass_on_presses(contest, context.now);
        chosen
    }

    fn result_place(&self, context: &Context) -> Place {
        Place::Within(context.stage(self.crowd.buttons()).area)
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        TopBar::new(context.metrics)
    }

    fn draw(&self, painter: &mut Painter, contest: &Contest, notes: &[&str], context: &Context) {
        let draw_fields = |painter: &mut Painter, stage: &Stage| {
            self.draw_fields(painter, contest, notes, stage, context)
        };
        match self.crowd.has_player {
            true => self.controls.draw(painter, &self.crowd, context, draw_fields),
            false => draw_fields(painter, &context.stage(&[])),
        }
    }

    fn describe(&self, contest: &Contest, context: &Context) -> String {
        let ShownField { seat, field, view, .. } = &self.crowd.fields[0];
        let mut wins = contest.game.wins();
        wins.rotate_left(*seat);
        wins.truncate(if wins.len() > 2 { 1 } else { 2 });
        let standing = text!("rounds-status", rounds = rounds(&wins));
        let news = match (contest.round().outcome(), fields_of(contest).place(*seat)) {
            (Some(outcome), _) => verdict(outcome, contest),
            _ if !self.crowd.has_player => text!("watching").to_owned(),
            (_, Some(place)) => text!("knocked-out", place = place),
            _ => {
                let incoming = (contest.game.options.game != RoomGame::Race)
                    .then(|| wording::incoming(&field.game));
                let aim = contest.has_targets().then(|| aiming(contest));
                let report = sentences([
                    view.report(),
                    &incoming.unwrap_or_default(),
                    &aim.unwrap_or_default(),
                ]);
                self.controls.describe(&report, &self.crowd, context)
            }
        };
        sentences([news, standing])
    }

    fn ending(&self, contest: &Contest) -> String {
        let (fields, seats) = (fields_of(contest), contest.game.seats.len());
        let finish = fields.seats.iter().find(|field| field.station.has_finished);
        match (finish, contest.seat.and_then(|seat| fields.place(seat))) {
            (Some(field), _) if fields.setup.tetris.is_timed() => {
                text!("winning-time", time = stopwatch(field.game.ticks()))
            }
            (_, Some(place)) if seats > 2 => text!("place-of", place = place, seats = seats),
            _ => String::new(),
        }
    }

    fn figures(&self, contest: &Contest) -> Vec<Vec<String>> {
        let seat = |shown: &ShownField| {
            let rounds = contest.rounds.iter().filter_map(|round| {
                match &round.fields()?.seats[shown.seat].game {
                    Game::Tetris(game) => Some(game.totals()),
                    Game::Puyo(_) => None,
                }
            });
            Some((
                contest.name(shown.seat).to_owned(),
                rounds.reduce(|sum, more| sum.joined(more, u32::saturating_add))?,
            ))
        };
        rates::table(
            self.crowd
                .fields
                .iter()
                .filter(|_| contest.game.options.game.is_versus())
                .filter_map(seat),
        )
    }

    fn board(&self) -> String {
        let ShownField { field, view, .. } = &self.crowd.fields[0];
        let is_in = field.station.ended_at.is_none() && !self.has_ended;
        view.board(&field.game, self.controls.obeys_keys() && is_in)
    }

    fn mood(&self) -> Mood {
        let ShownField { field, view, .. } = &self.crowd.fields[0];
        Mood { stage: self.round.into(), ..view.mood(&field.game) }
    }

    fn music(&self) -> Music {
        self.controls.music(Tune::Duel)
    }

    fn is_moving(&self, _context: &Context) -> bool {
        !self.has_ended
            || self.flights.is_moving()
            || self.crowd.fields.iter().any(|shown| shown.view.is_moving())
    }
}
