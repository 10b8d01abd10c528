//! All the fields of a game on screen: one, those of a match, or one beside a ghost.

use super::captions::{
    draw_clock, draw_ghost_caption, draw_lead, draw_match_caption, lead, standing_color,
};
use super::field_view::{FieldView, Views};
use super::flights::Flights;
use super::match_layout::MatchLayout;
use super::places::Places;
use super::seat::Ghost;
use super::wording;
use crate::audio::Sound;
use crate::rules::play::{Event, Game, Play};
use crate::rules::tetris;
use crate::rules::versus::Outcome;
use crate::shell::{Context, Listing};
use crate::store::Scenery;
use crate::text::text;
use crate::ui::scenery::Mood;
use crate::ui::words::{rounds, sentences};
use crate::ui::{Feeling, Grid, Painter, Rect, Stage, Style};

const SPLIT_MS: f64 = 2500.0;
/// The most that one frame animates. Only a forged replay has more.
const MOST_EVENTS: usize = 500;

/// A split against the rival's, while it is shown.
struct Split {
    since: f64,
    gap: String,
    is_ahead: bool,
}

pub struct Scene {
    /// A ghost's is last.
    fields: Vec<Box<dyn FieldView>>,
    pub views: Views,
    /// The splits to beat: the ghost's, or those of the player's best game.
    pub rival_splits: Vec<u64>,
    split: Option<Split>,
    flights: Flights,
}

fn games<'a>(play: &'a Play, ghost: Option<&'a Ghost>) -> Vec<&'a Game> {
    play.games().iter().chain(ghost.map(|ghost| &ghost.playback.play().games()[0])).collect()
}

/// A room's replay is seen as its first seat saw it.
fn people_shown(play: &Play) -> usize {
    if play.setup().online.is_some() { 1 } else { play.setup().people() }
}

fn events_of(seat: usize, events: &[(usize, Event)]) -> Vec<&Event> {
    let latest = &events[events.len().saturating_sub(MOST_EVENTS)..];
    latest.iter().filter(|(at, _)| *at == seat).map(|(_, event)| event).collect()
}

pub fn attack_sound(event: &Event) -> Option<Sound> {
    let Event::Attacked(attack) = event else { return None };
    Some(if attack.sent > 0 { Sound::Send } else { Sound::Offset })
}

impl Scene {
    pub fn new(play: &Play, views: Views) -> Scene {
        Scene {
            fields: play.games().iter().map(views).collect(),
            views,
            rival_splits: Vec::new(),
            split: None,
            flights: Flights::default(),
        }
    }

    pub fn add_ghost(&mut self, ghost: &Ghost) {
        self.fields.push((self.views)(&ghost.playback.play().games()[0]));
        self.rival_splits = splits(&ghost.end).to_vec();
    }

    pub fn listing(&self, seat: usize) -> &'static Listing {
        self.fields[seat].listing()
    }

    /// Turns what has happened into sound and motion.
    pub fn follow(
        &mut self,
        play: &Play,
        mut events: &[(usize, Event)],
        context: &Context,
        sounds: &mut Vec<Sound>,
    ) {
        if let Some(began) = events.iter().rposition(|(_, event)| *event == Event::RoundBegan) {
            (self.fields, events) =
                (play.games().iter().map(self.views).collect(), &events[began..]);
        }
        let (people, is_versus) = (people_shown(play), play.setup().mode.is_versus());
        for (seat, (view, game)) in self.fields.iter_mut().zip(play.games()).enumerate() {
            let heard = view.take_in(game, &events_of(seat, events), seat < people, context);
            // A round's end has a sound of its own.
            sounds
                .extend(heard.into_iter().filter(|sound| !is_versus || *sound != Sound::GameOver));
        }
        self.split.take_if(|split| context.now - split.since > SPLIT_MS);
        self.flights.advance(context);
        for (seat, event) in &events[events.len().saturating_sub(MOST_EVENTS)..] {
            self.flights.follow(event, *seat, play.target(*seat), context);
            match *event {
                Event::Attacked(_) => sounds.extend(attack_sound(event)),
                Event::RoundEnded(Outcome::Winner(seat)) if seat < people => {
                    sounds.push(Sound::Win)
                }
                Event::RoundEnded(_) => sounds.push(Sound::GameOver),
                Event::Tetris(tetris::Event::Split) => {
                    self.split = self.last_split(play, context.now)
                }
                _ => {}
            }
        }
    }

    /// A ghost makes no sound.
    pub fn follow_ghost(&mut self, ghost: &mut Ghost, context: &Context) {
        let events = ghost.playback.take_events();
        self.fields[1].take_in(
            &ghost.playback.play().games()[0],
            &events_of(0, &events),
            false,
            context,
        );
    }

    fn last_split(&self, play: &Play, now: f64) -> Option<Split> {
        let (&ours, earlier) = splits(play).split_last()?;
        let theirs = *self.rival_splits.get(earlier.len())?;
        let (gap, is_ahead) = wording::gap(ours, theirs, play.setup().is_timed());
        Some(Split { since: now, gap, is_ahead })
    }

    pub fn places(
        &self,
        play: &Play,
        ghost: Option<&Ghost>,
        stage: &Stage,
        context: &Context,
    ) -> Places {
        let (people, games) = (people_shown(play), games(play, ghost));
        if let [game] = games[..] {
            return Places::of(&self.fields[0].solo_layout(game, stage, context), stage, context);
        }
        let seats = MatchLayout::new(context.metrics, stage, &games, people).seats;
        Places {
            grids: seats[..people].iter().map(|seat| seat.grid).collect(),
            ..Places::default()
        }
    }

    /// While `is_waiting` for the countdown, the first piece has not yet entered.
    pub fn draw(
        &self,
        painter: &mut Painter,
        play: &Play,
        ghost: Option<&Ghost>,
        stage: &Stage,
        context: &Context,
        is_waiting: bool,
    ) {
        let games = games(play, ghost);
        if let [game] = games[..] {
            self.fields[0].draw_solo(painter, game, stage, context, is_waiting);
            if let Some(split) = &self.split {
                let words = text!("split-on-best", gap = &split.gap);
                draw_split(
                    painter,
                    split,
                    &words,
                    self.fields[0].solo_layout(game, stage, context).grid,
                );
            }
            return;
        }
        let layout = MatchLayout::new(context.metrics, stage, &games, people_shown(play));
        draw_clock(painter, games[0], layout.clock);
        for (index, (seat, game)) in layout.seats.iter().zip(&games).enumerate() {
            self.fields[index].draw_seat(painter, game, seat, context, is_waiting);
            match ghost {
                Some(ghost) if index == 1 => {
                    draw_ghost_caption(painter, ghost.playback.play(), &ghost.end, seat)
                }
                Some(_) => draw_lead(painter, [games[0], games[1]], seat.caption),
                None => {
                    let feeling = (context.settings().scenery != Scenery::Off)
                        .then(|| self.feeling(play, index));
                    draw_match_caption(painter, play, index, seat, feeling)
                }
            }
        }
        self.flights.draw(painter, &layout.seats, context);
        if let Some(split) = &self.split {
            draw_split(
                painter,
                split,
                &text!("split-on-ghost", gap = &split.gap),
                layout.seats[0].grid,
            );
        }
    }

    fn feeling(&self, play: &Play, seat: usize) -> Feeling {
        match (play.outcome(), self.flights.has_sent(seat)) {
            (Some(outcome), _) if outcome == Outcome::Winner(seat) => Feeling::Glad,
            (Some(_), _) | (_, Some(false)) => Feeling::Hurt,
            (_, Some(true)) => Feeling::Glad,
            _ if self.fields[seat].mood(&play.games()[seat]).danger > 0.0 => Feeling::Worried,
            _ => Feeling::Calm,
        }
    }

    /// The first seat's. A match against the computer has the scene of its level.
    pub fn mood(&self, play: &Play) -> Mood {
        let (mood, setup) = (self.fields[0].mood(&play.games()[0]), play.setup());
        let stage = if setup.mode.is_versus() { setup.level.saturating_sub(1) } else { mood.stage };
        Mood { stage, is_solo: self.fields.len() == 1, ..mood }
    }

    /// `game` is the first seat's.
    pub fn reword(&mut self, game: &Game) {
        self.fields[0].reword(game);
    }

    /// The last event, for a screen reader.
    pub fn report(&self, play: &Play, ghost: Option<&Ghost>) -> String {
        let standing = || text!("rounds-status", rounds = rounds(&play.series().wins));
        let news = match (play.outcome(), &games(play, ghost)[..]) {
            (Some(Outcome::Draw), _) => return sentences([text!("draw"), &standing()]),
            (Some(Outcome::Winner(0)), _) if play.setup().mode.has_computer() => {
                return sentences([text!("you-win-round"), &standing()]);
            }
            (Some(Outcome::Winner(seat)), _) => {
                return sentences([
                    text!("wins-round", name = wording::name(play, seat)),
                    standing(),
                ]);
            }
            (_, &[own, other]) if ghost.is_some() => {
                text!("race-status", lead = lead([own, other]).0)
            }
            (_, [own, _, ..]) => wording::incoming(own),
            _ => String::new(),
        };
        let split = self.split.as_ref().map(|split| text!("split-status", gap = &split.gap));
        sentences([self.fields[0].report(), &news, &split.unwrap_or_default()])
    }

    /// The first seat's field.
    pub fn board(&self, play: &Play, obeys_keys: bool) -> String {
        self.fields[0].board(&play.games()[0], obeys_keys && play.outcome().is_none())
    }

    /// How many of the coming ticks would change nothing in sight.
    pub fn still_ticks(&self, play: &Play) -> u32 {
        match (&self.fields[..], &self.split) {
            ([view], None) => view.still_ticks(&play.games()[0]),
            _ => 0,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.split.is_some()
            || self.flights.is_moving()
            || self.fields.iter().any(|view| view.is_moving())
    }
}

fn draw_split(painter: &mut Painter, split: &Split, words: &str, grid: Grid) {
    let style = Style::display(
        (grid.cell / 12).max(painter.metrics.unit),
        standing_color(painter, split.is_ahead),
    );
    painter.call_out(words, Rect { w: grid.field.w, ..grid.square(0, 17) }, style.centered());
}

pub fn splits(play: &Play) -> &[u64] {
    match play.games() {
        [Game::Tetris(game)] => &game.figures().splits,
        _ => &[],
    }
}
