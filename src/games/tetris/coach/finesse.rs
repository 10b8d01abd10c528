//! The finesse trainer, which deals the places that the player has most often misplayed.

use crate::formats::link::{CoachLink, LinkError, Topic};
use crate::formats::task::{read_pieces, write_pieces};
use crate::formats::text::quoted;
use crate::games::coach::{Exercise, Guide, Series, Tries};
use crate::rules::exercise::Task;
use crate::rules::exercise::tetris::{self, Goal};
use crate::rules::highest_first;
use crate::rules::play::{self, Playback};
use crate::rules::random::Random;
use crate::rules::tetris::{Event, Field, Kind, Piece, Rule, Turn};
use crate::shell::{Context, Dialog};
use crate::store::Progress;
use crate::text::text;

const PIECES_A_ROUND: usize = 10;
const MOST_PIECES: usize = 40;
/// Of the latest games, so many are looked through, each for its first ten minutes.
const GAMES: usize = 5;
const MOST_TICKS: u32 = 36_000;
/// A place's skill starts in the middle of this range.
const SKILL_RANGE: u32 = 6;

/// Every way to drop a piece on an empty field.
fn places() -> Vec<Piece> {
    let (field, mut places) = (Field::default(), Vec::<Piece>::new());
    for mut piece in Kind::ALL.map(Piece::spawn) {
        for _ in 0..4 {
            for dx in -Field::WIDTH..Field::WIDTH {
                let place = piece.moved(dx, -piece.bottom());
                if field.fits(place) && places.iter().all(|it| it.cells() != place.cells()) {
                    places.push(place);
                }
            }
            piece = piece.turned(Turn::Clockwise);
        }
    }
    places
}

fn skill_name(place: Piece) -> String {
    format!("finesse-{}", write_pieces(&[place]))
}

/// A mark of 0 has never been set, so it is stored one higher.
fn skill(place: Piece, progress: &Progress) -> u32 {
    progress
        .mark(&skill_name(place))
        .checked_sub(1)
        .map_or(SKILL_RANGE / 2, |it| it.min(SKILL_RANGE))
}

/// Each piece that was misplayed in the player's latest games, as it would lie on the floor.
fn faults(context: &Context) -> Vec<Piece> {
    let (store, mut faults) = (&context.store, Vec::new());
    let games = store.replays().iter().filter(|it| it.table.starts_with("tetris/"));
    let mut games = Vec::from_iter(games);
    highest_first(&mut games, |it| it.entry.local_time());
    for replay in games.into_iter().take(GAMES).filter_map(|it| store.replay_of(it).ok()) {
        let (mut playback, mut locked) = (Playback::new(&replay), None);
        playback.run_to(MOST_TICKS, &replay);
        for event in playback.take_events() {
            match event {
                (0, play::Event::Tetris(Event::Locked(piece))) => {
                    locked = Some(piece.moved(0, -piece.bottom()))
                }
                (0, play::Event::Tetris(Event::Misplayed { .. })) => faults.extend(locked),
                _ => {}
            }
        }
    }
    faults
}

/// Faults in games count for less as a place is played right here, and chance breaks ties.
fn deal(context: &Context) -> Vec<Piece> {
    let (faults, mut places, mut random) =
        (faults(context), places(), Random::new(context.seed(None)));
    random.shuffle(&mut places);
    highest_first(&mut places, |&place| {
        let count = faults.iter().filter(|it| it.cells() == place.cells()).count() as i64;
        (1 + count.min(8)) << (SKILL_RANGE - skill(place, context.store.progress()))
    });
    places.truncate(PIECES_A_ROUND);
    random.shuffle(&mut places);
    places
}

struct Round(Vec<Piece>);

impl Round {
    fn shift(place: Piece, by: i32, progress: &mut Progress, now: i64) {
        let skill = skill(place, progress).saturating_add_signed(by).min(SKILL_RANGE);
        progress.set_skill(&skill_name(place), skill + 1, now);
    }
}

impl Series for Round {
    /// Two down, since the end of the round gives one back.
    fn stumble(&self, _tries: Tries, made: usize, progress: &mut Progress, now: i64) {
        self.0.get(made).into_iter().for_each(|&place| Round::shift(place, -2, progress, now));
    }

    fn solve(&self, _tries: Tries, progress: &mut Progress, now: i64) {
        self.0.iter().for_each(|&place| Round::shift(place, 1, progress, now));
    }

    fn result(&self, tries: Tries, _context: &Context) -> Dialog {
        let figures = vec![
            (text!("figure-faults"), tries.misses.to_string()),
            (text!("figure-pieces"), self.0.len().to_string()),
        ];
        Dialog {
            title: if tries.is_clean() { text!("flawless") } else { text!("round-done") },
            figures,
            ..Dialog::default()
        }
    }

    fn next(&self, _context: &Context) -> Option<String> {
        Some(CoachLink { game: "tetris", topic: Topic::Finesse { places: None } }.write())
    }
}

/// `words` are the link's, with dashes between them. With none, a round is dealt.
pub fn exercise(words: &mut Option<String>, context: &Context) -> Result<Exercise, LinkError> {
    let words = words
        .get_or_insert_with(|| write_pieces(&deal(context)).replace(".1", "").replace(' ', "-"));
    let known = places();
    let read = |word: &str| {
        let cells = read_pieces(&Field::default(), word)?.first()?.cells();
        known.iter().copied().find(|it| it.cells() == cells)
    };
    let places =
        words.split('-').map(read).collect::<Option<Vec<_>>>().filter(|it| it.len() <= MOST_PIECES);
    let places = places.ok_or_else(|| LinkError::NotPlaces(quoted(words), MOST_PIECES))?;
    let queue = places.iter().map(|it| it.kind()).collect();
    let mut task = tetris::Task::new(Field::default(), queue, Goal::Finesse, places.clone());
    (task.rules, task.is_exact, task.needs_finesse) = (task.rules.with(Rule::Hold, 0), true, true);
    let wording = || [text!("mode-finesse"), text!("finesse-words")].map(str::to_owned);
    Ok(Exercise {
        guide: Guide::Outlines,
        ..Exercise::new(wording, Task::Tetris(task), Round(places))
    })
}
