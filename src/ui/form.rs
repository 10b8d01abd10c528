//! A screen's controls, worked by keys, mouse and touch alike.
//!
//! A screen builds its [`Form`] afresh from its state and the window whenever it needs it, and
//! keeps only a [`Cursor`].

use super::keys::{self, Command};
use super::{Control, Look, Metrics, Painter, Rect};
use crate::platform::{Input, Pointer, PointerPhase};

/// Where the player is in a form.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    focus: Option<usize>,
    press: Option<Press>,
    scroll: i32,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    pointer: u32,
    control: Option<usize>,
    start_y: i32,
    start_scroll: i32,
}

impl Cursor {
    pub fn focus(&self) -> Option<usize> {
        self.focus
    }
    /// For buttons that keys never reach: none stays lit after it is let go.
    pub fn unfocus_unless_pressed(&mut self) {
        self.focus = self.press.and_then(|press| press.control);
    }

    /// For when controls before the focused one have come or gone. The first always stays.
    pub fn shift_focus(&mut self, by: i32) {
        self.focus = self
            .focus
            .map(|index| if index == 0 { 0 } else { (index as i32 + by).max(1) as usize });
    }

    pub fn on(index: usize) -> Cursor {
        Cursor { focus: Some(index), ..Cursor::default() }
    }
}

/// Controls, each with the action `A` that it stands for.
pub struct Form<A> {
    metrics: Metrics,
    controls: Vec<(A, Control)>,
    /// Controls before this index stay put.
    fixed: usize,
    view: Rect,
    content_bottom: i32,
    is_list: bool,
}

impl<A: Copy> Form<A> {
    pub fn new(metrics: Metrics) -> Form<A> {
        Form {
            metrics,
            controls: Vec::new(),
            fixed: usize::MAX,
            view: metrics.safe,
            content_bottom: 0,
            is_list: false,
        }
    }

    pub fn add(&mut self, action: A, rect: Rect, label: &str, look: Look) {
        self.controls.push((action, Control::new(rect, label, look)));
    }

    /// Controls added from here on scroll in `view`.
    pub fn begin_scrolling(&mut self, view: Rect) {
        (self.fixed, self.view) = (self.controls.len(), view);
    }

    /// Says where the scrolling content ends.
    pub fn end_scrolling(&mut self, content_bottom: i32) {
        self.content_bottom = content_bottom;
    }

    /// Up and down follow the order that controls were added in, from one column on to the next.
    pub fn in_listed_order(mut self) -> Form<A> {
        self.is_list = true;
        self
    }

    /// The action that `input` chose, with the step (-1 or 1) for a stepper.
    pub fn handle(&self, input: &Input, cursor: &mut Cursor) -> Option<(A, i32)> {
        self.choose(input, cursor).map(|(index, step)| (self.controls[index].0, step))
    }

    pub fn focused(&self, cursor: &Cursor) -> Option<A> {
        self.controls.get(cursor.focus?).map(|&(action, _)| action)
    }

    /// Puts the focus back on `action`, wherever that has moved to.
    pub fn refocus(&self, action: A, cursor: &mut Cursor)
    where
        A: PartialEq,
    {
        let index = self.controls.iter().position(|(known, _)| *known == action);
        cursor.focus = index.or(cursor.focus.min(self.controls.len().checked_sub(1)));
    }

    /// Keeps scrolling content from being pressed below `y`, where something covers it.
    pub fn above(mut self, y: i32) -> Form<A> {
        self.view.h = y - self.view.y;
        self
    }

    /// Each action, and where its control is just now.
    pub fn places(&self, cursor: &Cursor) -> impl Iterator<Item = (A, Rect)> {
        self.controls.iter().enumerate().map(|(index, it)| (it.0, self.rect(index, cursor)))
    }

    pub fn is_at(&self, x: i32, y: i32) -> bool {
        self.control_at(x, y, &Cursor::default()).is_some()
    }

    /// The focused control, as a screen reader says it.
    pub fn describe(&self, cursor: &Cursor) -> String {
        self.focused_control(cursor).map(Control::describe).unwrap_or_default()
    }

    /// How far the content has moved up.
    pub fn scroll(&self, cursor: &Cursor) -> i32 {
        cursor.scroll.min(self.most_scroll()).max(0)
    }

    /// Draws the controls that stay put.
    pub fn draw(&self, painter: &mut Painter, cursor: &Cursor) {
        self.draw_range(painter, cursor, 0..self.fixed);
    }

    /// Draws the controls that scroll, and a bar that shows how far.
    pub fn draw_scrolling(&self, painter: &mut Painter, cursor: &Cursor) {
        self.draw_range(painter, cursor, self.fixed..usize::MAX);
        if self.most_scroll() > 0 {
            let (unit, whole) = (self.metrics.unit, self.view.h + self.most_scroll());
            let top = self.view.y + self.scroll(cursor) * self.view.h / whole;
            let bar = Rect::new(
                self.view.right() - 3 * unit,
                top,
                2 * unit,
                self.view.h * self.view.h / whole,
            );
            painter.fill(bar.inset_by(0, unit), painter.theme.dim_text);
        }
    }

    fn control_at(&self, x: i32, y: i32, cursor: &Cursor) -> Option<usize> {
        let is_in_view = |index| index < self.fixed || self.view.contains(x, y);
        (0..self.controls.len())
            .find(|&index| self.rect(index, cursor).contains(x, y) && is_in_view(index))
    }

    fn draw_range(&self, painter: &mut Painter, cursor: &Cursor, range: std::ops::Range<usize>) {
        for index in range.start..range.end.min(self.controls.len()) {
            let control = Control { rect: self.rect(index, cursor), ..self.control(index).clone() };
            let pressed = cursor.press.is_some_and(|press| press.control == Some(index));
            painter.control(&control, cursor.focus == Some(index), pressed);
        }
    }

    fn control(&self, index: usize) -> &Control {
        &self.controls[index].1
    }

    fn focused_control(&self, cursor: &Cursor) -> Option<&Control> {
        self.controls.get(cursor.focus?).map(|(_, control)| control)
    }

    fn most_scroll(&self) -> i32 {
        (self.content_bottom - self.view.bottom()).max(0)
    }

    fn rect(&self, index: usize, cursor: &Cursor) -> Rect {
        self.control(index).rect.moved(0, if index < self.fixed { 0 } else { -self.scroll(cursor) })
    }

    fn choose(&self, input: &Input, cursor: &mut Cursor) -> Option<(usize, i32)> {
        cursor.scroll = self.scroll(cursor);
        match input {
            Input::KeyDown { key, repeat } => match keys::command(key)? {
                Command::Choose if !repeat => {
                    return self.focused_control(cursor).and(cursor.focus).zip(Some(1));
                }
                Command::Move { dx, dy } => return self.steer(dx, dy, cursor),
                _ => {}
            },
            Input::Pointer(pointer) => return self.point(*pointer, cursor),
            Input::Wheel(pixels) => cursor.scroll = cursor.scroll.saturating_add(*pixels),
            Input::FocusLost => cursor.press = None,
            _ => {}
        }
        None
    }

    fn steer(&self, dx: i32, dy: i32, cursor: &mut Cursor) -> Option<(usize, i32)> {
        let Some(from) = self.focused_control(cursor) else {
            cursor.focus = Some(0);
            return None;
        };
        if dx != 0 && matches!(from.look, Look::Stepper(_)) {
            return cursor.focus.zip(Some(dx));
        }
        if let (true, Some(index), 0) = (self.is_list, cursor.focus, dx) {
            self.focus((index as i32 + dy).rem_euclid(self.controls.len() as i32) as usize, cursor);
            return None;
        }
        let can_scroll =
            (dy < 0 && cursor.scroll > 0) || (dy > 0 && cursor.scroll < self.most_scroll());
        match self.neighbour(from.rect, dx, dy) {
            Some(index) if index >= self.fixed || !can_scroll => self.focus(index, cursor),
            _ if can_scroll => cursor.scroll += dy * 2 * self.metrics.target,
            _ if dy != 0 && (self.most_scroll() == 0 || self.controls.len() > self.fixed + 1) => {
                // Off one end of a list and on at the other.
                let beyond = Rect { y: -dy * (1 << 20), ..from.rect };
                self.focus(self.neighbour(beyond, 0, dy)?, cursor);
            }
            _ => {}
        }
        None
    }

    /// The nearest control in the next row up or down, or beside `from` in its own row.
    fn neighbour(&self, from: Rect, dx: i32, dy: i32) -> Option<usize> {
        let distance = |to: Rect| {
            let (across, down) = (to.x - from.x, to.y - from.y);
            let is_that_way = if dy == 0 { down == 0 && across * dx > 0 } else { down * dy > 0 };
            is_that_way.then_some((down.abs(), across.abs()))
        };
        let indices = 0..self.controls.len();
        indices
            .filter_map(|index| Some((distance(self.control(index).rect)?, index)))
            .min()
            .map(|nearest| nearest.1)
    }

    fn focus(&self, index: usize, cursor: &mut Cursor) {
        cursor.focus = Some(index);
        let wanted = self.control(index).rect.inset(-self.metrics.target);
        cursor.scroll = match index < self.fixed {
            true => 0,
            false => {
                cursor.scroll.max(wanted.bottom() - self.view.bottom()).min(wanted.y - self.view.y)
            }
        };
    }

    /// A press that travels becomes a drag, and chooses nothing.
    fn is_drag(&self, press: Press, y: i32) -> bool {
        let has_travelled = (y - press.start_y).abs() > self.metrics.target / 4;
        self.most_scroll() > 0 && (press.control.is_none() || has_travelled)
    }

    fn point(&self, pointer: Pointer, cursor: &mut Cursor) -> Option<(usize, i32)> {
        let Pointer { id, phase, x, y, .. } = pointer;
        let under = self.control_at(x, y, cursor);
        let press = cursor.press.filter(|press| press.pointer == id);
        match (phase, press) {
            (PointerPhase::Down, _) => {
                cursor.focus = under.or(cursor.focus);
                cursor.press = Some(Press {
                    pointer: id,
                    control: under,
                    start_y: y,
                    start_scroll: cursor.scroll,
                });
            }
            (PointerPhase::Move, None) if !pointer.is_touch => {
                cursor.focus = under.or(cursor.focus)
            }
            (PointerPhase::Move, Some(press)) if self.is_drag(press, y) => {
                cursor.press = Some(Press { control: None, ..press });
                cursor.scroll = press.start_scroll + press.start_y - y;
            }
            (PointerPhase::Up | PointerPhase::Cancel, Some(press)) => {
                cursor.press = None;
                let index =
                    under.filter(|_| under == press.control && phase == PointerPhase::Up)?;
                let dial = self.control(index).dial(self.metrics.target);
                return Some((index, if (dial.x..dial.center_x()).contains(&x) { -1 } else { 1 }));
            }
            _ => {}
        }
        None
    }
}
