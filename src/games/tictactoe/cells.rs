//! Choosing a cell: by its digit, by a press on it, or by moving the focus.

use super::layout::Layout;
use crate::platform::Input;
use crate::ui::{Cursor, Form, Look, Metrics};

pub const CENTRE: usize = 4;

/// The cell that a digit marks.
pub fn cell_of(input: &Input) -> Option<usize> {
    let Input::KeyDown { key, repeat: false } = input else { return None };
    match key.strip_prefix("Digit").or(key.strip_prefix("Numpad"))?.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        _ => None,
    }
}

pub fn chosen_cell(input: &Input, cursor: &mut Cursor, metrics: Metrics) -> Option<usize> {
    let (layout, mut form) = (Layout::new(metrics), Form::new(metrics));
    (0..9).for_each(|cell| form.add(cell, layout.cell(cell), "", Look::Custom));
    cell_of(input).or_else(|| Some(form.handle(input, cursor)?.0))
}
