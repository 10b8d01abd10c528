//! The hint, when it aims at a form and a length.

use super::game_on;
use crate::bots::puyo::{Board, Choice, Form, Goal, Question, first_in_reach};
use crate::bots::thinking::decide;
use crate::rules::Button;
use crate::rules::puyo::{Field, Mode};

const FORMS: [Form; 3] = [Form::Stairs, Form::Sandwich, Form::Gtr];

/// The field from which following every hint sets off a chain of the goal's length.
fn follow(goal: Goal, seed: u64, rows: &[&str], pairs: u32) -> Option<Field> {
    let mut game = game_on(Mode::Practice, 1, seed, rows);
    for _ in 0..pairs {
        let ranked = decide::<Choice>(Question::hint_toward(goal, &game)?);
        let (_, taps) = first_in_reach(&ranked, &game, 0)?;
        for &button in taps.iter().chain(&[Button::HardDrop]) {
            button.tap().into_iter().for_each(|change| game.apply(change));
        }
        let landed = *game.field();
        if { landed }.resolve().links >= goal.links {
            return Some(landed);
        }
        (0..1000).for_each(|_| game.tick());
    }
    None
}

/// Tells each form by its own mark, and not by the drawings.
fn shows(form: Form, field: &Field) -> bool {
    let alike = |cells: &[(i32, i32)]| {
        let puyos = Vec::from_iter(cells.iter().map(|&(x, y)| field.get(x, y)));
        puyos[0].is_some() && puyos.iter().all(|&puyo| puyo == puyos[0])
    };
    match form {
        // A column's colour lies on top of the column before it.
        Form::Stairs => (2..4).all(|x| alike(&[(x, 0), (x, 1), (x - 1, 3)])),
        // A column's colour lies under and over one of the column before it.
        Form::Sandwich => {
            (1..3).all(|x| alike(&[(x, 0), (x, 3)]) && (1..3).any(|y| alike(&[(x, y), (x - 1, 0)])))
        }
        Form::Gtr => alike(&[(0, 2), (0, 1), (1, 1)]) && alike(&[(0, 0), (1, 0), (2, 1), (1, 2)]),
        Form::Free => true,
    }
}

#[test]
fn every_drawing_pops_link_by_link() {
    for (form, links) in FORMS.into_iter().flat_map(|form| [3, 4, 5].map(|links| (form, links))) {
        let drawings = form.drawings(links);
        assert!(drawings.len() >= 3, "{form:?} {links}");
        for (index, drawing) in drawings.iter().enumerate() {
            let empty = Board::default();
            let found = (drawing.links_when_finished(&empty), drawing.lacking(&empty).len() as u32);
            assert_eq!(found, (links, 4 * links - 1), "{form:?} {links}, drawing {index}");
        }
    }
}

#[test]
fn following_the_hint_builds_each_form_and_fires_it_on_most_seeds() {
    for (form, links) in FORMS.into_iter().flat_map(|form| [3, 5].map(|links| (form, links))) {
        let fired = (1..=4).filter_map(|seed| follow(Goal { form, links }, seed, &[], 40));
        let is_as_asked = |field: &Field| shows(form, field) && { *field }.resolve().links == links;
        let count = fired.filter(is_as_asked).count();
        assert!(count >= 3, "{form:?} {links}: {count} of 4");
    }
}

#[test]
fn a_chain_that_is_longer_than_the_drawings_grows_on_the_form() {
    let rows = ["...R..", "RGBYRR", "RRGBBR", "GGBYYY"];
    let field = follow(Goal { form: Form::Gtr, links: 7 }, 1, &rows, 20).unwrap();
    assert!(shows(Form::Gtr, &field), "{:?}", field.to_rows());
}

#[test]
fn a_free_chain_is_fired_once_it_is_as_long_as_was_asked() {
    let goal = Goal { form: Form::Free, links: 3 };
    let fired = (1..=4).filter_map(|seed| follow(goal, seed, &[], 14));
    assert!(fired.filter(|field| { *field }.resolve().links == 3).count() >= 3);
}

#[test]
fn puyos_that_are_in_the_way_of_a_form_are_popped_first() {
    let field = follow(Goal { form: Form::Gtr, links: 3 }, 1, &["YB....", "RG...."], 40).unwrap();
    assert!(shows(Form::Gtr, &field), "{:?}", field.to_rows());
}
