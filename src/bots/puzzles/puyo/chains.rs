//! Chains, built from the last link to the first.

use crate::rules::Turn;
use crate::rules::puyo::{Colour, Field, Puyo};
use crate::rules::random::Random;
use crate::rules::tetris::{Kind, Piece};

/// Every pair can be steered over a column of this height.
const MOST_ROWS: i32 = 10;
const TRIES_A_LINK: u32 = 150;

fn any_of(colours: &[Colour], random: &mut Random) -> Puyo {
    Puyo::Coloured(colours[random.below(colours.len() as u32) as usize])
}

/// A field at rest, with up to `count` puyos.
pub fn scatter(count: u32, colours: &[Colour], random: &mut Random) -> Field {
    let mut field = Field::default();
    for _ in 0..count {
        let mut next = field;
        next.drop(random.below(Field::WIDTH as u32) as i32, any_of(colours, random));
        if next.link(1).is_none() {
            field = next;
        }
    }
    field
}

/// A field in which just four pop, and leave `field`.
pub fn with_link_before(field: &Field, colours: &[Colour], random: &mut Random) -> Option<Field> {
    (0..TRIES_A_LINK).find_map(|_| {
        let wedged = wedge(*field, any_of(colours, random), random)?;
        (wedged.link(1)?.popped == 4).then_some(wedged)
    })
}

/// Puts a group of four somewhere in the field, and lifts what was there onto it.
fn wedge(mut field: Field, puyo: Puyo, random: &mut Random) -> Option<Field> {
    let mut shape = Piece::spawn(Kind::ALL[random.below(7) as usize]);
    for _ in 0..random.below(4) {
        shape = shape.turned(Turn::Clockwise);
    }
    let x = random.below(Field::WIDTH as u32) as i32;
    let (y, first) = (random.below(field.height(x) as u32 + 1) as i32, shape.cells()[0]);
    for (x, y) in shape.moved(x - first.0, y - first.1).cells() {
        let height = field.height(x);
        ((0..Field::WIDTH).contains(&x) && y <= height && height < MOST_ROWS).then_some(())?;
        for row in (y..height).rev() {
            field.set(x, row + 1, field.get(x, row));
        }
        field.set(x, y, Some(puyo));
    }
    Some(field)
}
