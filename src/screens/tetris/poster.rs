//! The menu's picture of a game in progress: an I on its way to four rows at once.

use crate::ui::{Painter, Rect};

const TALL: &str = "
    .......... .........I .........I .........I .........I ..........
    .......... J......... J......... JJ.T...SS. OOTTTZSSLi OOLLZZJJLi ZZSLZOOJLi IZZSSOOJLi";
const LOW: &str =
    ".........I .........I J........I J..T...SSI OOTTTZSSLi OOLLZZJJLi ZZSLZOOJLi IZZSSOOJLi";

pub fn draw_poster(painter: &mut Painter, area: Rect) {
    match area.h / (8 * painter.metrics.unit) {
        ..5 => {}
        5..14 => painter.diagram(LOW, area),
        _ => painter.diagram(TALL, area),
    }
}
