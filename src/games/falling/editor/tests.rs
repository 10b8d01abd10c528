use super::Edited;
use super::layout::{EditorLayout, Tab};
use crate::games::falling::Played;
use crate::platform::{MemoryStorage, Preferences, Viewport};
use crate::shell::Context;
use crate::store::Store;
use crate::ui::{Metrics, Rect, Stage};

#[track_caller]
fn check(rects: &[Rect], screen: Rect) {
    for (index, rect) in rects.iter().enumerate() {
        let place = format!("{rect:?} at {} x {}", screen.w, screen.h);
        assert!(rect.w.min(rect.h) >= 44, "{place} is small");
        assert!(screen.contains(rect.x, rect.y), "{place} is cut off");
        assert!(screen.contains(rect.right() - 1, rect.bottom() - 1), "{place} is cut off");
        assert!(!rects[..index].iter().any(|other| other.overlaps(*rect)), "{place} overlaps");
    }
}

/// Buttons are finger-sized and apart, in play and in the editor.
pub fn check_buttons(practice: &(impl Played + Edited)) {
    let upright = [(320, 568), (360, 640), (390, 844), (600, 800), (768, 1024), (720, 1280)];
    for (width, height) in upright.into_iter().flat_map(|(w, h)| [(w, h), (h, w)]) {
        let metrics = Metrics::of(Viewport { width, height, density: 1.0, insets: [0; 4] });
        let store = Store::open(Box::new(MemoryStorage::default()));
        let context = Context::new(store, Default::default(), metrics, Preferences::default());
        for pad in [practice.buttons(), &[]] {
            let stage = Stage::new(metrics, pad, crate::store::TouchButtons::USUAL);
            let places = practice.places(&stage, &context);
            let mut rects =
                vec![places.grids[0].field, stage.top.mute, stage.top.restart, stage.top.pause];
            rects.extend(places.tools.iter().map(|(_, rect)| rect));
            rects.extend(stage.pad.0.iter().map(|(_, rect)| rect));
            check(&rects, metrics.screen);
        }
        let EditorLayout { frame, places, .. } = EditorLayout::new(Tab::Paint, practice, &context);
        let mut rects = vec![frame.solo.grid.field, frame.next.unwrap()];
        rects.extend(practice.kit().has_hold.then(|| frame.hold.unwrap()));
        rects.extend(places.iter().map(|(_, rect)| rect));
        check(&rects, metrics.screen);
    }
}
