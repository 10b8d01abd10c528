//! The review's page.

use super::address::Address;
use super::exhibit::Exhibit;
use super::filing;
use super::graph::Graph;
use super::layout::Layout;
use super::subject::Subject;
use crate::bots::review::{Finding, Kind, findings, outlook};
use crate::platform::{Input, Pointer, PointerPhase};
use crate::shell::{Context, Effect, Effects, Screen};
use crate::text::text;
use crate::ui::keys::{self, Command};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Icon, Look, Painter, Rect, Style, TopBar, page};

const MOST_TABS: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Back,
    Seat,
    Graph,
    /// By its rank.
    Finding(usize),
    Step(isize),
    Play,
    TryAgain,
}

pub struct ReviewPage {
    /// The player's own seat, until its faults have been filed.
    unfiled: Option<usize>,
    address: Address,
    /// Each seat's name, and the game that it plays.
    seats: Vec<(String, &'static str)>,
    subject: Box<dyn Subject>,
    /// These three follow the remarks.
    about: Vec<String>,
    findings: Vec<Finding>,
    levels: Vec<f32>,
    exhibit: Option<Exhibit>,
    /// Until the player picks a move, the first finding so far is on show.
    is_picked: bool,
    cursor: Cursor,
}

impl ReviewPage {
    pub fn new(
        address: Address,
        seats: Vec<(String, &'static str)>,
        subject: Box<dyn Subject>,
    ) -> ReviewPage {
        let (about, cursor) = (subject.about(), Cursor::on(0));
        let (findings, levels) = Default::default();
        ReviewPage {
            unfiled: address.is_own.then_some(address.seat),
            address,
            seats,
            subject,
            about,
            findings,
            levels,
            exhibit: None,
            is_picked: false,
            cursor,
        }
    }

    fn follow_remarks(&mut self, context: &Context) {
        let focus = self.form(context).focused(&self.cursor);
        let (remarks, seat) = (self.subject.remarks(), self.address.seat);
        (self.findings, self.about) = (findings(remarks, seat), self.subject.about());
        self.levels = outlook(remarks, seat, self.subject.drift());
        let last = self.subject.is_done().then(|| remarks.len().checked_sub(1)).flatten();
        let first = self.findings.first().map(|it| it.index).or(last).filter(|_| !self.is_picked);
        if let Some(index) = first.filter(|&it| self.subject.is_done() || self.shown() != Some(it))
        {
            self.show(index, self.subject.is_done(), context);
        }
        let is_idle = !self.is_picked && focus == Some(Choice::Back) && self.subject.is_done();
        let focus =
            if is_idle && !self.findings.is_empty() { Some(Choice::Finding(0)) } else { focus };
        self.form(context).refocus(focus.unwrap_or(Choice::Back), &mut self.cursor);
    }

    fn is_to_be_filed(&self) -> bool {
        self.address.is_own && self.subject.is_done() && self.subject.length() > 0
    }

    fn shown(&self) -> Option<usize> {
        self.exhibit.as_ref().map(|exhibit| exhibit.index)
    }

    fn rank(&self) -> Option<usize> {
        self.findings.iter().position(|it| Some(it.index) == self.shown())
    }

    fn show(&mut self, index: usize, plays: bool, context: &Context) {
        let exhibit = self.exhibit.insert(Exhibit::new(self.subject.as_ref(), index));
        if plays && !context.reduces_motion() {
            exhibit.play(context.now);
        }
    }

    /// From the graph.
    fn pick(&mut self, index: Option<usize>, context: &Context) {
        if let Some(index) = index.filter(|&it| it < self.levels.len() && self.shown() != Some(it))
        {
            self.is_picked = true;
            self.show(index, false, context);
        }
    }

    /// The progress until it is done, and then what it means that nothing was found.
    fn news(&self) -> Option<String> {
        let (done, length) = (self.subject.remarks().len(), self.subject.length());
        let mut own = self.subject.remarks().iter().filter(|it| it.place.seat == self.address.seat);
        match length {
            0 => Some(text!("review-empty").to_owned()),
            _ if done < length => Some(text!("reviewing", percent = 10 * (10 * done / length))),
            _ => (!own.any(|it| it.is_fault())).then(|| text!("review-clean").to_owned()),
        }
    }

    /// What the move on show is, and why.
    fn words(&self) -> Option<(String, String)> {
        let index = self.shown()?;
        let remark = &self.subject.remarks()[index];
        let kind = match self.rank().map(|rank| self.findings[rank].kind) {
            Some(Kind::TurningPoint) => "turning-point",
            Some(Kind::BestMoment) => "best-moment",
            _ => ["mark-good", "mark-inaccuracy", "mark-mistake", "mark-blunder"]
                [remark.mark() as usize],
        };
        let title = text!("finding-title", kind = text!(kind), name = self.subject.name(index));
        Some((title, remark.reason.map(|reason| reason.to_string()).unwrap_or_default()))
    }

    fn graph<'a>(&'a self, layout: &Layout, unit: i32) -> Graph<'a> {
        Graph { panel: layout.graph, unit, about: &self.about, length: self.subject.length() }
    }

    fn tab(layout: &Layout, rank: usize, unit: i32) -> Rect {
        layout.tabs.column(rank as i32, MOST_TABS, unit)
    }

    fn form(&self, context: &Context) -> Form<Choice> {
        let (layout, unit) = (Layout::new(context.metrics), context.metrics.unit);
        let mut form = Form::new(context.metrics);
        form.add(Choice::Back, layout.back, text!("back"), Look::Icon(Icon::BACK));
        if self.seats.len() > 1 {
            let name = &self.seats[self.address.seat].0;
            let name =
                context.atlas.shortened(name, layout.seat.w - 4 * unit, Style::measure(unit));
            form.add(Choice::Seat, layout.seat, text!("review-seat"), Look::Slot(name));
        }
        form.add(Choice::Graph, layout.graph, text!("review-graph"), Look::Custom);
        for (rank, finding) in self.findings.iter().enumerate() {
            let (tab, name) =
                (ReviewPage::tab(&layout, rank, unit), self.subject.name(finding.index));
            let look = match finding.kind {
                Kind::BestMoment => Look::Icon(Icon::STAR),
                _ if tab.w >= 48 * unit
                    && context.atlas.width(&name, Style::measure(unit)) <= tab.w - 4 * unit =>
                {
                    Look::Button
                }
                _ => Look::Slot((rank + 1).to_string()),
            };
            form.add(Choice::Finding(rank), tab, &name, look);
        }
        if let Some(exhibit) = &self.exhibit {
            let [previous, play, next] = layout.transport;
            let (label, icon) = match exhibit.is_playing() {
                true => (text!("key-pause"), Icon::PAUSE),
                false => (text!("viewer-play"), Icon::PLAY),
            };
            form.add(
                Choice::Step(-1),
                previous,
                text!("line-previous"),
                Look::Icon(Icon::PREVIOUS),
            );
            form.add(Choice::Play, play, label, Look::Icon(icon));
            form.add(Choice::Step(1), next, text!("line-next"), Look::Icon(Icon::NEXT));
            form.add(Choice::TryAgain, layout.retry, text!("try-again"), Look::Button);
        }
        form
    }

    fn choose(&mut self, choice: Choice, context: &Context, effects: &mut Effects) {
        self.is_picked = true;
        match (choice, &mut self.exhibit) {
            (Choice::Back, _) => effects.back(),
            (Choice::Seat, _) => {
                let seat = (self.address.seat + 1) % self.seats.len();
                (self.address.seat, self.address.is_own) = (seat, self.unfiled == Some(seat));
                if self.subject.remarks().iter().any(|it| it.place.seat == seat) {
                    (self.is_picked, self.exhibit) = (false, None);
                    self.follow_remarks(context);
                } else {
                    effects.push(Effect::Replace(self.address.route(self.seats[seat].1)));
                }
            }
            (Choice::Finding(rank), _) => self.show(self.findings[rank].index, true, context),
            (Choice::Step(steps), Some(exhibit)) => exhibit.step(steps),
            (Choice::Play, Some(exhibit)) if exhibit.is_playing() => exhibit.step(0),
            (Choice::Play, Some(exhibit)) => {
                exhibit.step(1);
                exhibit.play(context.now);
            }
            (Choice::TryAgain, Some(exhibit)) => {
                exhibit.step(0);
                filing::add_drills(self.subject.as_ref(), &[exhibit.index], context, effects);
                let tried = Address { tried: Some(exhibit.index), ..self.address.clone() };
                effects.open(tried.route(self.seats[tried.seat].1));
            }
            _ => {}
        }
    }
}

impl Screen for ReviewPage {
    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        if self.is_to_be_filed() {
            let (subject, seat) = (self.subject.as_ref(), self.address.seat);
            let found = Vec::from_iter(self.findings.iter().map(|it| it.index));
            filing::add_drills(subject, &found, context, effects);
            filing::count(
                subject,
                (seat, self.seats[seat].1),
                &self.address.text,
                context,
                effects,
            );
            (self.address.is_own, self.unfiled) = (false, None);
        }
        self.exhibit.iter_mut().for_each(|exhibit| exhibit.advance(context.now));
    }

    fn think(&mut self, context: &Context) {
        self.subject.advance(&context.jobs);
        if self.subject.remarks().len() > self.levels.len() {
            self.follow_remarks(context);
        }
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let (form, layout) = (self.form(context), Layout::new(context.metrics));
        let sideways = match input {
            Input::KeyDown { key, .. } => match keys::command(key) {
                Some(Command::Move { dx, dy: 0 }) => Some(dx as isize),
                _ => None,
            },
            &Input::Pointer(Pointer { x, y, phase: PointerPhase::Down, .. })
                if layout.graph.contains(x, y) =>
            {
                let index =
                    self.graph(&layout, context.metrics.unit).move_at(x, self.subject.remarks());
                self.pick(index, context);
                None
            }
            _ => None,
        };
        if let (Some(by), Some(Choice::Graph)) = (sideways, form.focused(&self.cursor)) {
            return self.pick(self.shown().unwrap_or(0).checked_add_signed(by), context);
        }
        let chosen = effects.operate(&form, input, &mut self.cursor).map(|(choice, _)| choice);
        // A tab shows its move as soon as a key moves along to it.
        let tab = form
            .focused(&self.cursor)
            .filter(|it| sideways.is_some() && matches!(it, Choice::Finding(_)));
        if let Some(choice) = chosen.or(tab) {
            self.choose(choice, context, effects);
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, layout) =
            (context.metrics.unit, painter.theme, Layout::new(context.metrics));
        let (form, graph, remarks) =
            (self.form(context), self.graph(&layout, unit), self.subject.remarks());
        graph.draw(
            painter,
            &self.levels,
            remarks,
            form.focused(&self.cursor) == Some(Choice::Graph),
        );
        let (mut words, light) = (layout.words, Style::text(unit, theme.text).centered());
        if let (Some(exhibit), Some((title, reason))) = (&self.exhibit, self.words()) {
            graph.draw_marks(painter, &self.levels, remarks, &self.findings, exhibit.index);
            exhibit.draw(painter, layout.pictures);
            let color = if remarks[exhibit.index].is_fault() { theme.danger } else { theme.accent };
            // The heavy type has only capitals, which would garble a move of chess.
            let line = words.cut_top(words.h - 22 * unit);
            painter.text(&title, line, Style::text((line.h / 11).max(1), color).centered());
            painter.paragraph(&reason, &mut words, light);
        }
        if let Some(news) = self.news().filter(|_| words.h >= 9 * unit) {
            painter.text(
                &news,
                words.cut_top(11 * unit),
                Style::text(unit, theme.dim_text).centered(),
            );
        }
        if let Some(rank) = self.rank() {
            let mut tab = ReviewPage::tab(&layout, rank, unit);
            painter.fill(tab.cut_bottom(unit).moved(0, 2 * unit), theme.accent);
        }
        page::draw_title_bar(painter, text!("review"));
        form.draw(painter, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let faults = self.findings.iter().filter(|it| it.kind != Kind::BestMoment).count();
        let rank = self.rank().filter(|&rank| rank < faults && self.subject.is_done());
        let (title, reason) = self.words().unwrap_or_default();
        let title = match rank {
            Some(rank) => text!("finding-fault", name = title, rank = rank + 1, count = faults),
            None => title,
        };
        sentences([
            text!("review"),
            &sentences(&self.about),
            &self.news().unwrap_or_default(),
            &title,
            &reason,
            &self.exhibit.as_ref().map(Exhibit::describe).unwrap_or_default(),
            &self.form(context).describe(&self.cursor),
        ])
    }

    fn board(&self) -> String {
        self.exhibit.as_ref().map(|it| it.frame().board.clone()).unwrap_or_default()
    }

    fn top_bar(&self, context: &Context) -> Option<TopBar> {
        Some(TopBar::new(context.metrics))
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.exhibit.as_ref().is_some_and(Exhibit::is_playing) || self.is_to_be_filed()
    }
}
