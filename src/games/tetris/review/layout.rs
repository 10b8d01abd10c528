//! Where the parts of a review go: in one column, or with the fields beside the rest.

use crate::ui::{Metrics, Rect, page};

pub struct Layout {
    pub graph: Rect,
    /// The graph's place while there is no fault to show.
    pub lone_graph: Rect,
    pub tabs: Rect,
    pub verdict: Rect,
    pub fields: Rect,
    pub button: Rect,
}

impl Layout {
    pub fn new(metrics: Metrics) -> Layout {
        let Metrics { unit, target, safe, .. } = metrics;
        let (gap, is_wide) = (4 * unit, safe.w > safe.h && safe.w >= 280 * unit);
        let mut area = page::column(metrics, if is_wide { 540 } else { 300 });
        area.h = (safe.bottom() - gap - area.y).min(if is_wide { 300 } else { 440 } * unit);
        let lone_graph = Rect { h: (area.h - 24 * unit).min(150 * unit), ..area };
        if is_wide {
            let mut fields = area.cut_right(area.w / 2);
            area.cut_right(2 * gap);
            let button = area.cut_bottom(target);
            area.cut_bottom(gap);
            let tabs = area.cut_bottom(target);
            area.cut_bottom(gap);
            return Layout {
                graph: area,
                lone_graph,
                tabs,
                verdict: fields.cut_top(14 * unit),
                fields,
                button,
            };
        }
        let graph = area.cut_top((area.h / 4).max(46 * unit));
        area.cut_top(gap);
        let (tabs, button) = (area.cut_top(target), area.cut_bottom(target));
        area.cut_top(gap);
        area.cut_bottom(gap);
        Layout { graph, lone_graph, tabs, verdict: area.cut_top(14 * unit), fields: area, button }
    }
}
