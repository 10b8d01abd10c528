//! Puyo in words, and in sounds.

use crate::audio::Sound;
use crate::bots::puyo::{Form, Goal};
use crate::rules::puyo::{Event, Field, Game, Piece, Placement, Puyo};
use crate::text::text;
use crate::ui::words::sentences;

/// The visible rows from the top, with the falling pair in lower case.
pub fn board(game: &Game, obeys_keys: bool) -> String {
    rows(game.field(), game.piece().filter(|_| obeys_keys))
}

pub fn rows(field: &Field, piece: Option<Piece>) -> String {
    let falling = piece.map(Piece::cells);
    let letter = |x, y| match falling.iter().flatten().find(|cell| (cell.0, cell.1) == (x, y)) {
        Some((_, _, colour)) => colour.letter().to_ascii_lowercase(),
        None => field.get(x, y).map_or('.', Puyo::letter),
    };
    let row = |y| (0..Field::WIDTH).map(|x| letter(x, y)).collect();
    (0..Field::VISIBLE).rev().map(row).collect::<Vec<String>>().join("\n")
}

/// What a screen reader says about `event`, if anything.
pub fn report(event: &Event, game: &Game) -> Option<String> {
    let news = match event {
        Event::Locked(_) => String::new(),
        Event::Linked(link) => text!("chain-status", number = link.number),
        Event::AllClear => text!("all-clear").to_owned(),
        Event::RocksFell { count, .. } => text!("rocks-fell", count = count),
        _ => return None,
    };
    Some(sentences([news, figures(game)]))
}

pub fn figures(game: &Game) -> String {
    text!("puyo-status", score = game.score(), chain = game.best_chain())
}

pub fn name(puyo: Puyo) -> &'static str {
    let names = ["puyo-red", "puyo-green", "puyo-blue", "puyo-yellow", "puyo-purple"];
    text!(if let Puyo::Coloured(colour) = puyo { names[colour as usize] } else { "puyo-rock" })
}

pub fn form(form: Form) -> &'static str {
    text!(["form-free", "form-stairs", "form-sandwich", "form-gtr"][form as usize])
}

pub fn hint(Placement { x, facing }: Placement, goal: Option<Goal>) -> String {
    let messages = ["hint-above", "hint-right", "hint-below", "hint-left"];
    let goal = goal.map(|it| text!("hint-goal", form = form(it.form), links = it.links));
    sentences([text!(messages[facing as usize], column = x + 1), goal.unwrap_or_default()])
}

pub fn sound(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Shifted => Sound::Move,
        Event::Turned => Sound::Turn,
        Event::Locked(_) => Sound::Land,
        Event::Linked(link) => Sound::Pop(link.number.min(255) as u8),
        Event::AllClear => Sound::PerfectClear,
        Event::RocksFell { count, .. } => Sound::Rocks(*count as u8),
        Event::LevelUp(_) => Sound::LevelUp,
        Event::Lost => Sound::GameOver,
        Event::Entered | Event::Burst(..) => return None,
    })
}
