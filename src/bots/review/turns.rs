//! One seat's pieces or pairs in a replay.

use std::collections::VecDeque;
use std::rc::Rc;

use super::remark::Place;
use crate::bots::tetris::Rival;
use crate::rules::play::{Event, Game, Play, Playback, Replay};
use crate::rules::tetris::{self, Status};
use crate::rules::versus::Contender;
use crate::rules::{Button, Change};

/// Of a longer game, the last so many are reviewed.
const MOST_TURNS: usize = 5000;
const TURNS_TO_SEQUEL: usize = 3;
const TURNS_TO_PAY_OFF: usize = 10;
const ROWS_TO_PAY_OFF: u32 = 4;

/// One piece or pair, from its entry until the next one's.
#[derive(Clone)]
pub struct Turn {
    pub place: Place,
    /// The [`Playback::moment`] at which it entered, and the game then.
    pub moment: usize,
    pub entry: Game,
    /// What a glance at a rival's field of Tetris showed then.
    pub rival: Option<Rival>,
    pub locked: Option<Game>,
    /// From the lock on.
    pub events: Vec<Event>,
    /// The game a few turns later, unless a large attack of Tetris soon followed.
    pub sequel: Option<Rc<Game>>,
    /// Whether it is of a game that was won alone.
    pub is_won: bool,
}

impl Turn {
    pub fn new(place: Place, moment: usize, entry: &Game) -> Turn {
        let entry = entry.clone();
        Turn {
            place,
            moment,
            entry,
            rival: None,
            locked: None,
            events: Vec::new(),
            sequel: None,
            is_won: false,
        }
    }

    /// `game` is as `event` left it.
    pub fn take_in(&mut self, event: Event, game: &Game) {
        match (&event, &self.locked) {
            // In Survival the stack rises under the falling piece.
            (Event::Tetris(tetris::Event::Rose(_)), None) => self.entry = game.clone(),
            (_, None) if event.is_lock() => self.locked = Some(game.clone()),
            _ => {}
        }
        self.events.extend(self.locked.is_some().then_some(event));
    }

    /// Attacks change hands on a tick, so the last piece's has not cancelled anything before that.
    fn take_in_first_tick(&mut self, play: &Play) {
        if let (Game::Tetris(entry), Game::Tetris(game)) =
            (&mut self.entry, &play.games()[self.place.seat])
            && game.can_hold() == entry.can_hold()
        {
            entry.clone_from(game);
        }
        if let Some(Game::Tetris(rival)) = play.target(self.place.seat).map(|it| &play.games()[it])
        {
            self.rival = Some(Rival::of(rival));
        }
    }

    /// Whether nothing more can come of it.
    pub fn is_over(&self, game: &Game) -> bool {
        self.locked.is_some() && (game.has_piece() || game.status() != Status::Playing)
    }

    /// The game for playing it again: with no button down, and with the rocks that came meanwhile.
    pub fn again(&self) -> Game {
        let mut game = self.entry.clone();
        Button::HELD.into_iter().for_each(|button| game.apply(Change::Release(button)));
        if let Some(Game::Puyo(locked)) = &self.locked {
            *game.tray_mut() = locked.tray();
        }
        game.take_events(drop);
        game
    }
}

fn has_paid_off(before: &Game, after: &Game) -> bool {
    let (Game::Tetris(before), Game::Tetris(after)) = (before, after) else { return false };
    after.figures().attack >= before.figures().attack + ROWS_TO_PAY_OFF
}

pub fn turns(replay: &Replay, seat: usize) -> Vec<Turn> {
    let (mut playback, mut turns) = (Playback::new(replay), VecDeque::<Turn>::new());
    let (mut number, mut round_began_at, mut entered_at) = (0, 0, None);
    loop {
        let (play, game) = (playback.play(), &playback.play().games()[seat]);
        if game.has_piece()
            && game.status() == Status::Playing
            && play.outcome().is_none()
            && turns.back().is_none_or(|turn| turn.locked.is_some())
        {
            let recent = turns
                .iter_mut()
                .rev()
                .take(TURNS_TO_PAY_OFF.min((number - round_began_at) as usize));
            let sequel = Rc::new(game.clone());
            for (age, turn) in recent.enumerate() {
                if has_paid_off(&turn.entry, game) {
                    turn.sequel = None;
                } else if age < TURNS_TO_SEQUEL {
                    turn.sequel = Some(sequel.clone());
                }
            }
            (number, entered_at) = (number + 1, Some(play.ticks()));
            turns.drain(..turns.len().saturating_sub(MOST_TURNS - 1));
            turns.push_back(Turn::new(
                Place { seat, number, ..Place::default() },
                playback.moment(),
                game,
            ));
        }
        let has_ended = !playback.advance(replay);
        let (events, game) = (playback.take_events(), &playback.play().games()[seat]);
        let ends_round = events.iter().any(|(_, event)| matches!(event, Event::RoundEnded(_)));
        for (_, event) in events.into_iter().filter(|(at, _)| *at == seat) {
            turns.back_mut().into_iter().for_each(|turn| turn.take_in(event.clone(), game));
        }
        if entered_at.take_if(|tick| playback.play().ticks() > *tick).is_some()
            && let Some(turn) = turns.back_mut().filter(|turn| turn.locked.is_none())
        {
            turn.take_in_first_tick(playback.play());
        }
        if has_ended || ends_round {
            if turns.back().is_some_and(|turn| turn.locked.is_none()) {
                turns.pop_back();
                number -= 1;
            }
            for turn in turns.iter_mut().filter(|turn| turn.place.number > round_began_at) {
                turn.place.left = number - turn.place.number;
                turn.place.is_lost = game.status() == Status::Lost;
                // A round that was not lost may have ended before there was time.
                turn.sequel.take_if(|_| {
                    !turn.place.is_lost && (turn.place.left as usize) < TURNS_TO_PAY_OFF
                });
                turn.is_won = game.status() == Status::Won;
            }
            round_began_at = number;
        }
        if has_ended {
            return turns.into();
        }
    }
}
