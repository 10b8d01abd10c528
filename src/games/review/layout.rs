//! Where the parts of a review go: in one column, or with the pictures beside the rest.

use crate::ui::{Metrics, Rect, page};

pub struct Layout {
    /// In the title bar.
    pub back: Rect,
    pub seat: Rect,
    pub graph: Rect,
    pub tabs: Rect,
    /// A heading, and two lines under it.
    pub words: Rect,
    pub pictures: Rect,
    /// Back, play and forward.
    pub transport: [Rect; 3],
    pub retry: Rect,
}

impl Layout {
    pub fn new(metrics: Metrics) -> Layout {
        let Metrics { unit, target, safe, .. } = metrics;
        let (gap, is_wide) = (3 * unit, safe.w > safe.h);
        let mut bar = Rect { h: target, ..safe.inset(gap) };
        let (back, seat) = (
            bar.cut_left(target),
            bar.cut_right((safe.w / 2 - 38 * unit).clamp(target, 90 * unit)),
        );
        let mut area = page::column(metrics, if is_wide { 620 } else { 300 }).moved(0, -gap);
        area.h = (safe.bottom() - gap - area.y).min(if is_wide { 340 } else { 480 } * unit);
        let take = |area: &mut Rect, height: i32| Rect { h: height, ..area.cut_top(height + gap) };
        let beside = is_wide.then(|| {
            let pictures = area.cut_right((area.w / 2).min(area.w - 146 * unit));
            area.cut_right(2 * gap);
            pictures
        });
        let (words, mut buttons) =
            (if is_wide && area.h >= 250 * unit { 46 } else { 33 } * unit, area.cut_bottom(target));
        let height =
            if is_wide { area.h - target - words - 3 * gap } else { (area.h / 4).max(56 * unit) };
        let (graph, tabs) = (take(&mut area, height), take(&mut area, target));
        let words = area.cut_top(words);
        area.cut_bottom(gap);
        let transport = [(); 3].map(|()| Rect { w: target, ..buttons.cut_left(target + unit) });
        buttons.cut_left(gap - unit);
        let pictures = beside.unwrap_or(area);
        Layout { back, seat, graph, tabs, words, pictures, transport, retry: buttons }
    }
}
