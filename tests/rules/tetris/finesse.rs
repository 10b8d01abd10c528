//! The fewest presses to a placement, and the faults that a game counts.

use quadcade::rules::tetris::{Button, Event, Facing, Field, Game, Handling, Kind};

use super::helpers::*;

#[test]
fn of_the_162_placements_7_40_74_32_and_9_need_0_to_4_presses() {
    let (open, mut seen, mut counts) = (Field::default(), Vec::new(), [0; 5]);
    for (kind, facing) in Kind::ALL.into_iter().flat_map(|kind| Facing::ALL.map(|to| (kind, to))) {
        for piece in (0..10).map(|x| piece_at(kind, facing, (x, 0))) {
            if open.fits(piece) && !seen.contains(&piece.cells()) {
                seen.push(piece.cells());
                counts[open.finesse(piece).unwrap() as usize] += 1;
            }
        }
    }
    assert_eq!(counts, [7, 40, 74, 32, 9]);
}

fn fault(game: &mut Game) -> Option<(u32, u32)> {
    game.tap(Button::HardDrop);
    game.take_events().into_iter().find_map(|event| match event {
        Event::Misplayed { pressed, needed } => Some((pressed, needed)),
        _ => None,
    })
}

#[test]
fn tapping_to_the_wall_is_a_fault_and_holding_is_not() {
    let mut tapped = falling_t(Handling::default());
    (0..3).for_each(|_| tapped.tap(Button::Left));
    assert_eq!(fault(&mut tapped), Some((3, 1)));
    assert_eq!((tapped.figures().faults, tapped.figures().presses), (1, 4));

    let mut held = falling_t(Handling::default());
    held.press(Button::Left);
    held.wait(20);
    assert_eq!(fault(&mut held), None);
    assert_eq!(held.field(), tapped.field());
}

#[test]
fn three_turns_for_one_are_a_fault_but_a_half_turn_is_not() {
    let mut game = falling_t(Handling::default());
    (0..3).for_each(|_| game.tap(CLOCKWISE));
    assert_eq!(fault(&mut game), Some((3, 1)));
    let mut game = falling_t(Handling::default());
    game.tap(HALF_TURN);
    assert_eq!(fault(&mut game), None);
}

#[test]
fn hold_forgets_the_presses_of_the_piece_that_it_takes() {
    let mut game = falling_t(Handling::default());
    [Button::Left, Button::Right, Button::Hold].into_iter().for_each(|button| game.tap(button));
    assert_eq!(fault(&mut game), None);
}

#[test]
fn a_tuck_is_not_judged() {
    let mut game = scene(Facing::Up, &["XX........", "...oo.....", "...oo....."]);
    (0..6).for_each(|_| game.tap(Button::Left));
    assert_eq!(fault(&mut game), None);
    assert_eq!(game.field().to_rows(), ["##........", "OO........", "OO........"]);
}
