//! The page on which a custom game is made. The game is a link in the settings.

use crate::formats::link::{Link, TetrisLink};
use crate::games::falling::rule_words;
use crate::platform::Input;
use crate::rules::tetris::{Mode, Rule, Rules, Values};
use crate::shell::{Context, Effects, ModeListing, Request, Route, Screen};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Icon, Look, Painter, Rect, Sheet, Tone};

/// The numbers that a stepper stops at. A link can have any.
const ROUND_NUMBERS: [u32; 20] = [
    25, 30, 40, 50, 60, 80, 90, 100, 120, 150, 180, 200, 240, 300, 400, 500, 600, 1000, 1800, 3600,
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Back,
    Play,
    Friend,
    CopyLink,
    Save,
    Reset,
    /// The saved game in this place.
    Load(usize),
    Delete(usize),
    Level,
    Rule(Rule),
}

pub struct CustomPage {
    /// A game that is shown in place of the player's own, until it is changed or saved.
    visitor: Option<String>,
    cursor: Cursor,
}

fn read(link: &str) -> TetrisLink {
    match link.parse() {
        Ok(Link::Tetris(link)) if link.mode == Mode::Custom => link,
        _ => TetrisLink::new(Mode::Custom),
    }
}

fn stepped(rules: Rules, rule: Rule, step: i32) -> Rules {
    let Values { range, named, .. } = rule.values();
    let numbers = (0..=20).chain(ROUND_NUMBERS).filter(|number| range.contains(number));
    let values = numbers.chain(named.iter().map(|it| it.0));
    let (above, below) = (
        values.clone().filter(|&it| it > rules[rule]).min(),
        values.clone().filter(|&it| it < rules[rule]).max(),
    );
    let value = match (step > 0, range.is_empty()) {
        (true, true) => above.or(values.min()),
        (false, true) => below.or(values.max()),
        (true, false) => above,
        (false, false) => below,
    };
    match (rule, value.unwrap_or(rules[rule])) {
        (Rule::Family, family) => rules.in_family(family),
        (Rule::Lines, lines @ 1..) => rules.with(rule, lines).with(Rule::Dig, 0),
        (Rule::Dig, rows @ 1..) => rules.with(rule, rows).with(Rule::Lines, 0),
        (_, value) => rules.with(rule, value),
    }
}

impl CustomPage {
    pub fn new(visitor: Option<String>) -> CustomPage {
        CustomPage { visitor, cursor: Cursor::on(1) }
    }

    fn shown<'a>(&'a self, context: &'a Context) -> &'a str {
        self.visitor.as_ref().unwrap_or(&context.settings().custom)
    }

    fn sheet<'a>(&self, context: &'a Context) -> Sheet<'a, Item> {
        let (mut sheet, settings, target) =
            (context.sheet(Item::Back), context.settings(), context.metrics.target);
        let link = read(self.shown(context));
        sheet
            .buttons(&[(Item::Play, text!("custom-play")), (Item::Friend, text!("custom-friend"))]);
        sheet.buttons(&[
            (Item::CopyLink, text!("copy-link")),
            (Item::Save, text!("custom-save")),
            (Item::Reset, text!("custom-reset")),
        ]);
        if !settings.customs.is_empty() {
            sheet.paragraph(text!("custom-saved"), Tone::Accent);
        }
        for (index, (name, saved)) in settings.customs.iter().enumerate() {
            let mut row = sheet.take(target);
            // Only the game that is shown can be deleted, so a slip is undone by saving it again.
            let is_shown = saved == self.shown(context);
            let bin = Rect {
                w: target,
                ..row.cut_right(if is_shown { target + 3 * context.metrics.unit } else { 0 })
            };
            sheet.form.add(Item::Load(index), row, name, Look::Button);
            if is_shown {
                sheet.form.add(
                    Item::Delete(index),
                    bin.moved(3 * context.metrics.unit, 0),
                    text!("delete"),
                    Look::Icon(Icon::BIN),
                );
            }
        }
        for rule in Rule::chosen() {
            let is_of_the_table = rule_words::explanation(rule) == text!("about-table");
            sheet.paragraph(
                if rule == Rule::Single { text!("about-table") } else { "" },
                Tone::Accent,
            );
            sheet.stepper(
                Item::Rule(rule),
                &rule_words::label(rule),
                rule_words::value(rule, link.rules[rule]),
            );
            if !is_of_the_table {
                sheet.paragraph(&rule_words::explanation(rule), Tone::Dim);
            }
            if rule == Rule::Gravity {
                sheet.stepper(Item::Level, text!("option-level"), link.setup().level);
            }
        }
        sheet
    }
}

impl Screen for CustomPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let Some((item, step)) =
            effects.operate(&self.sheet(context).form, input, &mut self.cursor)
        else {
            return;
        };
        let (mut link, customs) = (read(self.shown(context)), &context.settings().customs);
        let seeded = TetrisLink { seed: Some(context.typed_seed.clone()), ..link.clone() }.write();
        match item {
            Item::Back => return effects.back(),
            Item::Play => return effects.open(Route::Link(seeded)),
            Item::Friend => {
                return effects.open(Route::Link(seeded.replacen(
                    Mode::Custom.name(),
                    ModeListing::ONLINE.name,
                    1,
                )));
            }
            Item::CopyLink => return effects.copy(Request::CopyLink(seeded), text!("link-copied")),
            Item::Save => effects.open(Route::CustomName),
            Item::Reset => link = TetrisLink::new(Mode::Custom),
            Item::Load(index) => {
                link = customs.values().nth(index).map_or(link, |saved| read(saved))
            }
            Item::Delete(index) => {
                let name = customs.keys().nth(index).cloned().unwrap_or_default();
                effects.change_settings(move |settings| _ = settings.customs.remove(&name));
                self.cursor = Cursor::on(1);
            }
            Item::Level => {
                let (least, most) = Mode::Custom.start_levels().into_inner();
                link.level =
                    Some(link.setup().level.saturating_add_signed(step).clamp(least, most));
            }
            Item::Rule(rule) => link.rules = stepped(link.rules, rule, step),
        }
        self.visitor = None;
        let written = link.write();
        effects.change_settings(move |settings| settings.custom.clone_from(&written));
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.sheet(context).draw(painter, text!("tetris-custom"), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let form = self.sheet(context).form;
        let about = match form.focused(&self.cursor) {
            Some(Item::Rule(rule)) => rule_words::explanation(rule),
            _ => String::new(),
        };
        sentences([text!("tetris-custom"), &form.describe(&self.cursor), &about])
    }
}
