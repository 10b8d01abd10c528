//! Messages over any screen: a bad link, trouble with storage, a file saved.

use super::context::Context;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::ui::{Icon, Painter, Rect, Style, TopBar};

const SHOWN_FOR_MS: f64 = 9000.0;

#[derive(Default)]
pub struct Notices {
    /// Each with whether it is trouble, or only news.
    waiting: Vec<(String, bool)>,
    /// Time that the first has been on screen. A hidden tab draws no frames and adds none.
    shown_for: f64,
    last_frame: f64,
    /// What was wrong with the last paste or file.
    refusal: Option<String>,
    /// The next trouble is such a refusal.
    expects_refusal: bool,
}

impl Notices {
    pub fn add(&mut self, notice: String) {
        if std::mem::take(&mut self.expects_refusal) {
            self.refusal = Some(notice.clone());
        }
        if self.waiting.iter().all(|(known, _)| *known != notice) {
            self.waiting.push((notice, true));
        }
    }

    pub fn add_news(&mut self, news: String) {
        if self.waiting.first().is_some_and(|(_, is_trouble)| !is_trouble) {
            self.shown_for = 0.0;
        }
        self.waiting.retain(|(_, is_trouble)| *is_trouble);
        self.waiting.push((news, false));
        if self.waiting.len() == 1 {
            // News is short, and lies over the controls.
            self.shown_for = SHOWN_FOR_MS / 2.0;
        }
    }

    /// At a paste or a file, what was wrong with the one before no longer matters.
    pub fn expect_refusal(&mut self) {
        self.expects_refusal = true;
        if let Some(outdated) = self.refusal.take() {
            self.withdraw(&outdated);
        }
    }

    pub fn withdraw(&mut self, notice: &str) {
        if self.waiting.first().is_some_and(|(first, _)| first == notice) {
            self.shown_for = 0.0;
        }
        self.waiting.retain(|(known, _)| known != notice);
    }

    pub fn stop_expecting(&mut self) {
        self.expects_refusal = false;
    }

    pub fn advance(&mut self, now: f64) {
        if self.is_showing() {
            self.shown_for += (now - self.last_frame).min(100.0);
        }
        self.last_frame = now;
        if self.shown_for > SHOWN_FOR_MS {
            self.dismiss();
        }
    }

    pub fn is_showing(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn describe(&self) -> String {
        self.waiting.iter().flat_map(|(notice, _)| [" ", notice]).collect()
    }

    /// A press on the notice puts it away, and goes no further.
    pub(super) fn is_dismissed_by(
        &mut self,
        input: &Input,
        bar: Option<TopBar>,
        context: &Context,
    ) -> bool {
        let Input::Pointer(Pointer { phase: PointerPhase::Down, x, y, .. }) = *input else {
            return false;
        };
        let is_hit = self
            .waiting
            .first()
            .is_some_and(|(notice, _)| layout(notice, bar, context).0.contains(x, y));
        if is_hit {
            self.dismiss();
        }
        is_hit
    }

    pub(super) fn draw(&self, painter: &mut Painter, bar: Option<TopBar>, context: &Context) {
        let Some((notice, is_trouble)) = self.waiting.first() else { return };
        let (unit, theme) = (context.metrics.unit, painter.theme);
        let (banner, mut words) = layout(notice, bar, context);
        let (icon, color) =
            if *is_trouble { (Icon::WARNING, theme.danger) } else { (Icon::STAR, theme.accent) };
        painter.cover(banner);
        painter.plate(banner, theme.panel, color);
        painter.icon(icon, Rect { w: 21 * unit, ..banner }, unit, color);
        painter.paragraph(notice, &mut words, Style::text(unit, theme.text));
    }

    fn dismiss(&mut self) {
        self.waiting.remove(0);
        self.shown_for = 0.0;
    }
}

/// The banner, and the words inside it. It is between the buttons of a game's `bar` or under them,
/// and on other screens at the foot.
fn layout(notice: &str, bar: Option<TopBar>, context: &Context) -> (Rect, Rect) {
    let (unit, style) = (context.metrics.unit, Style::measure(context.metrics.unit));
    let (safe, wanted) =
        (context.metrics.safe.inset(3 * unit), context.atlas.width(notice, style) + 27 * unit);
    let area = match bar {
        Some(bar) if wanted <= (bar.middle.w - 2 * unit).min(360 * unit) => bar.middle,
        Some(bar) => Rect { y: bar.back.bottom() + 4 * unit, ..safe },
        None => safe,
    };
    let width = wanted.min(area.w).min(360 * unit);
    let height =
        context.atlas.wrap(notice, width - 27 * unit, style).len() as i32 * style.leading();
    let y = if bar.is_some() { area.y } else { area.bottom() - height - 10 * unit };
    let banner = Rect { y, ..area.centered(width, height + 10 * unit) };
    (banner, Rect::new(banner.x + 21 * unit, banner.y + 5 * unit, width - 27 * unit, height))
}
