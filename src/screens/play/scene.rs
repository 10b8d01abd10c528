//! All the fields of a game on screen: one, the two of a match, or one beside a ghost.

use std::rc::Rc;

use super::captions::{
    draw_clock, draw_ghost_caption, draw_lead, draw_match_caption, lead, standing_color,
};
use super::pair_layout::PairLayout;
use super::view::View;
use super::wording;
use crate::audio::Sound;
use crate::rules::play::{Event, Game, Play, Playback, Replay};
use crate::rules::tetris;
use crate::rules::versus::Outcome;
use crate::screens::Context;
use crate::screens::session::Places;
use crate::ui::words::counted;
use crate::ui::{Grid, Painter, Rect, Stage, Style};

const SPLIT_MS: f64 = 2500.0;
/// The most that one frame animates. Only a forged replay has more.
const MOST_EVENTS: usize = 500;

struct Ghost {
    replay: Rc<Replay>,
    playback: Playback,
    end: Play,
}

/// A split against the rival's, while it is shown.
struct Split {
    since: f64,
    gap: String,
    is_ahead: bool,
}

pub struct Scene {
    views: Vec<View>,
    ghost: Option<Ghost>,
    /// The splits to beat: the ghost's, or those of the player's best game.
    pub rival_splits: Vec<u64>,
    split: Option<Split>,
}

impl Scene {
    pub fn new(play: &Play) -> Scene {
        Scene { views: views(play), ghost: None, rival_splits: Vec::new(), split: None }
    }

    pub fn add_ghost(&mut self, replay: Rc<Replay>, tick: u32) {
        let mut playback = Playback::new(&replay);
        if tick > 0 {
            playback.run_to(tick, &replay);
            playback.take_events();
        }
        let end = replay.simulate();
        self.views.push(View::new(&playback.play().games()[0]));
        self.rival_splits = splits(&end).to_vec();
        self.ghost = Some(Ghost { replay, playback, end });
    }

    /// How the ghost's game ends.
    pub fn ghost_end(&self) -> Option<&Play> {
        self.ghost.as_ref().map(|ghost| &ghost.end)
    }

    pub fn rival_name(&self) -> &'static str {
        if self.ghost.is_some() { "ghost" } else { "best" }
    }

    /// Turns what has happened into sound and motion.
    pub fn follow(&mut self, play: &Play, mut events: Vec<(usize, Event)>, context: &mut Context) {
        if let Some(began) = events.iter().rposition(|(_, event)| *event == Event::RoundBegan) {
            self.views = views(play);
            events.drain(..began);
        }
        events.drain(..events.len().saturating_sub(MOST_EVENTS));
        let (people, heard) = (play.setup().mode.people(), context.sounds.len());
        for (seat, (view, game)) in self.views.iter_mut().zip(play.games()).enumerate() {
            view.follow(game, &events, seat, seat < people, context);
        }
        if play.setup().mode.is_versus() && context.sounds[heard..].contains(&Sound::GameOver) {
            // The round's end has a sound of its own.
            context.sounds.retain(|sound| *sound != Sound::GameOver);
        }
        self.split.take_if(|split| context.now - split.since > SPLIT_MS);
        for (_, event) in events {
            match event {
                Event::Attacked(blow) => {
                    context.sounds.push(if blow.sent > 0 { Sound::Send } else { Sound::Offset })
                }
                Event::RoundEnded(Outcome::Winner(seat)) if seat < people => {
                    context.sounds.push(Sound::Win)
                }
                Event::RoundEnded(_) => context.sounds.push(Sound::GameOver),
                Event::Tetris(tetris::Event::Split) => {
                    self.split = self.last_split(play, context.now)
                }
                _ => {}
            }
        }
        if let Some(Ghost { replay, playback, .. }) = &mut self.ghost {
            // It waits for the countdown too.
            if play.ticks() > 0 {
                playback.run_to(play.ticks(), replay);
            }
            let (mut events, heard) = (playback.take_events(), context.sounds.len());
            events.drain(..events.len().saturating_sub(MOST_EVENTS));
            self.views[1].follow(&playback.play().games()[0], &events, 0, false, context);
            context.sounds.truncate(heard);
        }
    }

    fn last_split(&self, play: &Play, now: f64) -> Option<Split> {
        let (&ours, earlier) = splits(play).split_last()?;
        let (gap, is_ahead) = wording::gap(
            ours,
            *self.rival_splits.get(earlier.len())?,
            play.setup().mode.is_timed(),
        );
        Some(Split { since: now, gap, is_ahead })
    }

    /// The first field, and the second if there is one.
    fn games<'a>(&'a self, play: &'a Play) -> (&'a Game, Option<&'a Game>) {
        let ghost = self.ghost.as_ref().map(|ghost| &ghost.playback.play().games()[0]);
        (&play.games()[0], play.games().get(1).or(ghost))
    }

    pub fn places(&self, play: &Play, stage: &Stage, context: &Context) -> Places {
        let people = play.setup().mode.people();
        match self.games(play) {
            (game, None) => Places::of(&View::solo_layout(game, stage, context), stage, context),
            (first, Some(second)) => {
                let seats = PairLayout::new(context.metrics, stage, [first, second], people).seats;
                Places {
                    grids: seats[..people].iter().map(|seat| seat.grid).collect(),
                    ..Places::default()
                }
            }
        }
    }

    /// While `is_waiting` for the countdown, the first piece has not yet entered.
    pub fn draw(
        &self,
        painter: &mut Painter,
        play: &Play,
        stage: &Stage,
        context: &Context,
        is_waiting: bool,
    ) {
        let (first, second) = self.games(play);
        let Some(second) = second else {
            self.views[0].draw_solo(painter, first, stage, context, is_waiting);
            if self.split.is_some() {
                self.draw_split(painter, View::solo_layout(first, stage, context).grid);
            }
            return;
        };
        let layout =
            PairLayout::new(context.metrics, stage, [first, second], play.setup().mode.people());
        draw_clock(painter, first, layout.clock);
        for (index, (seat, game)) in layout.seats.iter().zip([first, second]).enumerate() {
            self.views[index].draw_seat(painter, game, seat, context, is_waiting);
            match &self.ghost {
                Some(ghost) if index == 1 => {
                    draw_ghost_caption(painter, ghost.playback.play(), &ghost.end, seat)
                }
                Some(_) => draw_lead(painter, [first, second], seat.caption),
                None => draw_match_caption(painter, play, index, seat),
            }
        }
        self.draw_split(painter, layout.seats[0].grid);
    }

    fn draw_split(&self, painter: &mut Painter, grid: Grid) {
        if let Some(Split { gap, is_ahead, .. }) = &self.split {
            let style = Style::display(
                (grid.cell / 12).max(painter.metrics.unit),
                standing_color(painter, *is_ahead),
            );
            let line = Rect { w: grid.field.w, ..grid.square(0, 17) };
            painter.rimmed_text(&format!("{gap} on {}", self.rival_name()), line, style.centered());
        }
    }

    /// The last event, for a screen reader.
    pub fn report(&self, play: &Play) -> String {
        let (first, second) = self.games(play);
        let (report, [ours, theirs]) = (self.views[0].report(), play.series().wins);
        let news = match (play.outcome(), first, second) {
            (Some(Outcome::Draw), ..) => return format!("Draw. Rounds {ours} to {theirs}."),
            (Some(Outcome::Winner(seat)), ..) => {
                let name = wording::name(play, seat);
                let verb = if name == "You" { "win" } else { "wins" };
                return format!("{name} {verb} the round. Rounds {ours} to {theirs}.");
            }
            (_, _, Some(second)) if self.ghost.is_some() => {
                format!(" Ghost race, lead {}.", lead([first, second]).0)
            }
            (_, Game::Puyo(game), Some(_)) => {
                format!(" {} waiting.", counted(game.tray().total().into(), "rock"))
            }
            (_, Game::Tetris(game), Some(_)) => {
                format!(" {} waiting.", counted(game.incoming().into(), "row"))
            }
            (_, _, None) => String::new(),
        };
        let split =
            self.split.as_ref().map(|split| format!(" Split {}.", split.gap)).unwrap_or_default();
        format!("{report}{news}{split}")
    }

    /// How many of the coming ticks would change nothing in sight.
    pub fn still_ticks(&self, play: &Play) -> u32 {
        match (self.games(play), &self.views[0], &self.split) {
            ((Game::Tetris(game), None), View::Tetris(view), None) => view.still_ticks(game),
            _ => 0,
        }
    }

    pub fn is_moving(&self) -> bool {
        self.split.is_some() || self.views.iter().any(View::is_moving)
    }
}

fn views(play: &Play) -> Vec<View> {
    play.games().iter().map(View::new).collect()
}

pub fn splits(play: &Play) -> &[u64] {
    match play.games() {
        [Game::Tetris(game)] => &game.figures().splits,
        _ => &[],
    }
}
