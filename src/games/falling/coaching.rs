//! What a game of Tetris shows piece by piece: its pace, its finesse faults and its use of time.

use super::cards::{Card, Rows};
use crate::rules::TICKS_PER_SECOND;
use crate::rules::highest_first;
use crate::rules::play::{Event, Game, Playback, Replay};
use crate::rules::tetris::{self, Piece};
use crate::text::text;
use crate::ui::Plot;
use crate::ui::words::{clock, ratio, stopwatch};

/// The pace is taken over so many stretches of a game, each of at least so many pieces.
const STRETCHES: usize = 20;
const LEAST_PIECES: usize = 5;
const MOST_FAULTS: usize = 100;

struct Placed {
    piece: Piece,
    tick: u32,
    /// Those that it got, if they were too many.
    presses: Option<u32>,
}

/// The first seat's pieces.
#[derive(Default)]
pub struct Breakdown {
    pieces: Vec<Placed>,
    /// The ticks before each piece's first key, those after it, and those with no piece.
    ticks: [u32; 3],
}

impl Breakdown {
    pub fn of(recorded: &Replay) -> Breakdown {
        let (mut playback, mut breakdown, mut presses_before) =
            (Playback::new(recorded), Breakdown::default(), 0);
        while let [Game::Tetris(game), ..] = playback.play().games() {
            let (before, presses) = (playback.play().ticks(), game.figures().presses);
            let phase =
                if game.piece().is_none() { 2 } else { usize::from(presses > presses_before) };
            if !playback.advance(recorded) {
                break;
            }
            let tick = playback.play().ticks();
            breakdown.ticks[phase] += tick - before;
            for (_, event) in playback.take_events().into_iter().filter(|(seat, _)| *seat == 0) {
                match (event, breakdown.pieces.last_mut()) {
                    (Event::Tetris(tetris::Event::Locked(piece)), _) => {
                        breakdown.pieces.push(Placed { piece, tick, presses: None });
                        // A hard drop is a press of the piece that it locks.
                        presses_before = presses + u32::from(tick == before);
                    }
                    (Event::Tetris(tetris::Event::Misplayed { pressed, .. }), Some(last)) => {
                        last.presses = Some(pressed)
                    }
                    (Event::RoundBegan, _) => presses_before = 0,
                    _ => {}
                }
            }
        }
        breakdown
    }

    /// At the end of each stretch, its pieces in a hundred seconds.
    fn pace(&self) -> Vec<(i64, u64)> {
        let mut since = 0;
        let point = |pieces: &[Placed]| {
            let tick = pieces[pieces.len() - 1].tick;
            let ticks = (tick - std::mem::replace(&mut since, tick)).max(1);
            (
                tick.into(),
                pieces.len() as u64 * u64::from(100 * TICKS_PER_SECOND) / u64::from(ticks),
            )
        };
        self.pieces
            .chunks_exact((self.pieces.len() / STRETCHES).max(LEAST_PIECES))
            .map(point)
            .collect()
    }

    /// Unless the game is too short for one.
    pub fn pace_card(&self, best: Option<&Breakdown>) -> Option<Card> {
        let lines = Vec::from_iter([self].into_iter().chain(best).map(Breakdown::pace));
        let ticks = || lines.iter().flatten().map(|point| point.0 as u32);
        let ends = [clock(ticks().min()?), clock(ticks().max()?)];
        let title = if best.is_some() { text!("pace-chart-best") } else { text!("pace-chart") };
        let values =
            Vec::from_iter(lines[0].iter().map(|point| ratio(point.1, 100))).join(text!("comma"));
        let words = format!("{}: {values}", text!("pace-chart"));
        (lines[0].len() > 1).then(|| {
            Card::Plot(
                Plot { title: title.to_owned(), lines, label: |it| ratio(it, 100), ends },
                words,
            )
        })
    }

    pub fn time_card(&self) -> Card {
        let whole = u64::from(self.ticks.iter().sum::<u32>());
        let parts = ["time-thinking", "time-steering", "time-between"].into_iter().zip(self.ticks);
        let mut rows = Rows::from_iter(parts.filter(|part| part.1 > 0).map(|(name, ticks)| {
            let percent = (100 * u64::from(ticks) + whole / 2) / whole;
            (text!(name).to_owned(), text!("time-share", time = clock(ticks), percent = percent))
        }));
        let starts = [0].into_iter().chain(self.pieces.iter().map(|it| it.tick));
        let mut taken = Vec::from_iter(
            self.pieces.iter().zip(starts).map(|(it, start)| it.tick - start).zip(1..),
        );
        highest_first(&mut taken, |&(ticks, _)| ticks.into());
        rows.extend(taken.into_iter().take(3).map(|(ticks, number): (u32, u32)| {
            (text!("time-slowest", number = number), stopwatch(ticks))
        }));
        Card::Rows(text!("time-went").to_owned(), rows)
    }

    pub fn faults_card(&self) -> Card {
        let mut faults = (1_u32..)
            .zip(&self.pieces)
            .filter_map(|(number, it)| Some((number, it.piece, it.presses?)));
        let mut rows = Rows::new();
        for (number, piece, presses) in faults.by_ref().take(MOST_FAULTS) {
            let column = piece.column();
            let place = text!(
                "fault-place",
                number = number,
                piece = piece.kind().letter().to_string(),
                column = column
            );
            rows.push((place, text!("fault-keys", count = presses)));
            let keys = finesse_words(piece);
            rows.extend(keys.chunks(3).map(|keys| (String::new(), keys.join(text!("comma")))));
        }
        rows.extend(
            Some(faults.count())
                .filter(|&more| more > 0)
                .map(|more| (text!("faults-more", count = more), String::new())),
        );
        Card::Rows(text!("faults-heading").to_owned(), rows)
    }
}

/// The fewest presses that bring a new piece over its place.
pub fn finesse_words(piece: Piece) -> Vec<&'static str> {
    const STROKES: [&str; 6] = [
        "stroke-left",
        "stroke-right",
        "stroke-left-wall",
        "stroke-right-wall",
        "stroke-clockwise",
        "stroke-anticlockwise",
    ];
    match piece.shortest_strokes().unwrap_or_default() {
        [] => vec![text!("stroke-none")],
        strokes => strokes.iter().map(|&it| text!(STROKES[it as usize])).collect(),
    }
}
