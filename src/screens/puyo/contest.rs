//! A match of two fields, against the computer or another player: first to two rounds.

use super::animation::Animation;
use super::contest_layout::{ContestLayout, SeatLayout};
use super::field_view::FieldView;
use super::{LISTING, side_view, wording};
use crate::audio::Sound;
use crate::bots::puyo::Player;
use crate::formats::link::Start;
use crate::rules::Change;
use crate::rules::puyo::{Event, Game, Mode, Setup, target_points};
use crate::rules::versus::{Blow, Duel, Outcome, Series};
use crate::screens::Context;
use crate::screens::catalogue::Listing;
use crate::screens::dialog::{Choice, Dialog};
use crate::screens::session::{Places, Round};
use crate::ui::words::{clock, grouped};
use crate::ui::{Icon, Painter, Stage, Style};

/// Ticks that a round's result stays before the next round's countdown.
const BREAK_TICKS: u32 = 150;

pub struct Contest {
    start: Start<Mode>,
    setup: Setup,
    series: Series,
    duel: Duel<Game>,
    computer: Option<Player>,
    animations: [Animation; 2],
    blows: Vec<(usize, Blow)>,
    /// Ticks since the round ended.
    break_ticks: u32,
    is_counted: bool,
}

impl Contest {
    pub fn new(start: Start<Mode>, setup: Setup) -> Contest {
        Contest::at(start, setup, Series::default())
    }

    /// The series' next round. Both seats get the same pairs, and each round has new ones.
    fn at(start: Start<Mode>, setup: Setup, series: Series) -> Contest {
        let mut this_round = setup;
        if series.rounds > 0 {
            this_round.seed = setup.seed.branch(u64::MAX - u64::from(series.rounds));
        }
        let game = Game::new(this_round);
        Contest {
            computer: (start.mode == Mode::Computer)
                .then(|| Player::new(setup.level, this_round.seed.branch(u64::MAX))),
            animations: [Animation::new(&game), Animation::new(&game)],
            duel: Duel { seats: [game.clone(), game] },
            blows: Vec::new(),
            break_ticks: 0,
            is_counted: false,
            start,
            setup,
            series,
        }
    }

    fn name(&self, seat: usize) -> &'static str {
        (if self.computer.is_some() { ["You", "Computer"] } else { ["Player 1", "Player 2"] })[seat]
    }

    fn standing(&self) -> String {
        format!("Rounds {} to {}", self.series.wins[0], self.series.wins[1])
    }

    fn layout(&self, stage: &Stage, context: &Context) -> ContestLayout {
        ContestLayout::new(context.metrics, stage, self.computer.is_some())
    }

    fn count_round(&mut self, outcome: Outcome, context: &mut Context) {
        self.is_counted = true;
        self.series.record(outcome);
        let a_person_won = matches!(outcome, Outcome::Winner(seat) if seat < self.players());
        context.sounds.push(if a_person_won { Sound::Win } else { Sound::GameOver });
    }

    fn draw_caption(&self, painter: &mut Painter, layout: SeatLayout, seat: usize) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        let (mut line, small) = (layout.caption, Style::text(unit, theme.text));
        let name = match (&self.computer, seat) {
            (Some(_), 1) => format!("CPU {}", self.setup.level),
            (None, _) if line.w < 90 * unit => format!("{}P", seat + 1),
            _ => self.name(seat).to_owned(),
        };
        painter.text(&name, line.cut_left(painter.width(&name, small) + 2 * unit), small);
        for win in 0..Series::TO_WIN {
            let color =
                if win < self.series.wins[seat] { theme.accent } else { theme.dim_text.faded(0.3) };
            painter.icon(Icon::STAR, line.cut_left(10 * unit), unit, color);
        }
        let (score, style) =
            (grouped(self.duel.seats[seat].score()), Style::display(unit, theme.accent).right());
        if painter.width(&score, style) + 3 * unit < line.w {
            painter.text(&score, line, style);
        }
    }
}

impl Round for Contest {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn mode(&self) -> &'static str {
        self.start.mode.name()
    }

    fn players(&self) -> usize {
        if self.computer.is_some() { 1 } else { 2 }
    }

    fn again(&self, context: &Context) -> Box<dyn Round> {
        super::round(self.start.clone(), context)
    }

    fn apply(&mut self, seat: usize, change: Change) {
        if self.duel.outcome().is_none() {
            self.duel.seats[seat].apply(change);
        }
    }

    fn tick(&mut self) {
        if self.duel.outcome().is_some() {
            self.break_ticks += 1;
            return;
        }
        let [person, rival] = &mut self.duel.seats;
        for change in
            self.computer.as_mut().map(|computer| computer.act(rival, person)).unwrap_or_default()
        {
            rival.apply(change);
        }
        self.blows.extend(
            self.duel.tick().into_iter().enumerate().filter(|(_, blow)| *blow != Blow::default()),
        );
    }

    fn think(&mut self) {
        if let Some(computer) = &mut self.computer {
            computer.begin_frame();
        }
    }

    fn begins_next_round(&mut self) -> bool {
        let is_due = self.break_ticks >= BREAK_TICKS && self.is_counted;
        if is_due {
            *self = Contest::at(self.start.clone(), self.setup, self.series);
        }
        is_due
    }

    fn follow_events(&mut self, context: &mut Context) -> bool {
        let (people, mut has_locked) = (self.players(), false);
        for (seat, (game, animation)) in
            self.duel.seats.iter_mut().zip(&mut self.animations).enumerate()
        {
            if seat < people {
                super::follow_handling(game, context);
            }
            let events = animation.follow(game, seat < people, context);
            has_locked |= seat == 0 && events.iter().any(|event| matches!(event, Event::Locked(_)));
        }
        for (seat, blow) in self.blows.drain(..) {
            context.sounds.push(if blow.sent > 0 { Sound::Send } else { Sound::Offset });
            if blow.offset > 0 && blow.sent > 0 {
                self.animations[seat].say("Counter!".to_owned());
            }
        }
        if let Some(outcome) = self.duel.outcome().filter(|_| !self.is_counted) {
            self.count_round(outcome, context);
        }
        has_locked
    }

    fn is_over(&self) -> bool {
        self.series.winner().is_some()
    }

    fn result(&self, _context: &Context) -> Dialog {
        let winner = self.series.winner().unwrap_or(0);
        let (title, verb) = match (self.computer.is_some(), winner) {
            (true, 0) => ("You win!", "win"),
            (true, _) => ("Game over", "wins"),
            (false, seat) => (["1P wins!", "2P wins!"][seat], "wins"),
        };
        let [most, least] = [winner, 1 - winner].map(|seat| self.series.wins[seat]);
        let remark = format!("{} {verb}, {most} to {least}", self.name(winner));
        let choices = vec![(Choice::Restart, "Rematch"), (Choice::Menu, "Menu")];
        Dialog { title, figures: Vec::new(), remark, choices }
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        let seats = self.layout(stage, context).seats;
        Places {
            grids: seats[..self.players()].iter().map(|seat| seat.grid).collect(),
            ..Places::default()
        }
    }

    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, is_waiting: bool) {
        let (layout, theme) = (self.layout(stage, context), painter.theme);
        let ticks = self.duel.seats[0].ticks();
        let (label, color) = if target_points(ticks) < target_points(0) {
            ("MARGIN", theme.danger)
        } else {
            ("TIME", theme.text)
        };
        painter.figure(label, &clock(ticks), layout.clock, color);
        for (seat, place) in layout.seats.into_iter().enumerate() {
            let game = &self.duel.seats[seat];
            painter.panel(place.next);
            side_view::draw_previews(
                painter,
                place.next.inset(painter.metrics.unit),
                game,
                is_waiting,
                context.settings().previews.into(),
            );
            side_view::draw_tray(painter, place.grid, game);
            self.draw_caption(painter, place, seat);
            let shows_aids = context.settings().ghost && seat < self.players();
            let view = FieldView {
                grid: place.grid,
                game,
                animation: &self.animations[seat],
                shows_pair: !is_waiting,
                shows_aids,
            };
            view.draw(painter);
            match self.duel.outcome() {
                Some(Outcome::Draw) => view.draw_banner(painter, "Draw", theme.text),
                Some(Outcome::Winner(winner)) if winner == seat => {
                    view.draw_banner(painter, "Win!", theme.accent)
                }
                Some(Outcome::Winner(_)) => view.draw_banner(painter, "Lose", theme.danger),
                None => {}
            }
        }
    }

    fn report(&self) -> String {
        match self.duel.outcome() {
            Some(Outcome::Draw) => format!("Draw. {}.", self.standing()),
            Some(Outcome::Winner(0)) if self.computer.is_some() => {
                format!("You win the round. {}.", self.standing())
            }
            Some(Outcome::Winner(seat)) => {
                format!("{} wins the round. {}.", self.name(seat), self.standing())
            }
            None => format!(
                "{} {} rocks wait.",
                self.animations[0].report,
                self.duel.seats[0].tray().total()
            ),
        }
    }

    fn board(&self, obeys_keys: bool) -> String {
        wording::board(&self.duel.seats[0], obeys_keys && self.duel.outcome().is_none())
    }

    fn is_moving(&self) -> bool {
        self.animations.iter().any(Animation::is_moving)
    }
}
