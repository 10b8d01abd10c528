//! A page for typing one line, by keys or on the screen: a seed, a name, a code or brokers.

use crate::formats::link::{Code, LinkError, read_brokers};
use crate::formats::text::player_name;
use crate::platform::{Input, TextField};
use crate::rules::play::Online;
use crate::shell::{Context, Effect, Effects, Request, Route, Screen};
use crate::store::Settings;
use crate::text::text;
use crate::ui::keyboard::{self, Stroke};
use crate::ui::keys::Device;
use crate::ui::words::{self, sentences};
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style, page};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Seed,
    Name,
    Code,
    Brokers,
    /// The name of the custom game.
    Custom,
}

struct Wording {
    title: &'static str,
    /// Shown while the line is empty.
    advice: &'static str,
    /// The third button, which puts back the usual value or pastes.
    other: &'static str,
    letters: &'static str,
    most_letters: usize,
}

impl Subject {
    #[rustfmt::skip]
    fn wording(self) -> Wording {
        match self {
            // A link's seed can be longer.
            Subject::Seed => Wording { title: "seed", advice: "seed-advice", other: "seed-random", letters: "abcdefghijklmnopqrstuvwxyz0123456789-", most_letters: 64 },
            Subject::Name => Wording { title: "your-name", advice: "name-advice", other: "seed-random", letters: "abcdefghijklmnopqrstuvwxyz0123456789- ", most_letters: Online::NAME_LENGTH },
            Subject::Custom => Wording { title: "custom-save", other: "cancel", ..Subject::Name.wording() },
            Subject::Code => Wording { title: "enter-code", advice: "code-advice", other: "tool-paste", letters: "0123456789ABCDEFGHJKMNPQRSTVWXYZ", most_letters: 24 },
            Subject::Brokers => Wording { title: "servers", advice: "servers-none", other: "servers-usual", letters: "abcdefghijklmnopqrstuvwxyz0123456789-.:/ ", most_letters: 2000 },
        }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Done,
    Letter(char),
    Delete,
    Other,
}

pub struct TypingPage {
    subject: Subject,
    line: String,
    /// What was wrong with it at the last try.
    refusal: String,
    cursor: Cursor,
}

fn field(metrics: Metrics) -> Rect {
    Rect { h: metrics.target, ..page::column(metrics, 280) }
}

fn save_custom(name: String, context: &Context, effects: &mut Effects) -> Result<(), String> {
    let Settings { customs, custom, .. } = context.settings();
    match customs.get(&name) {
        _ if name.is_empty() => return Err(text!("error-no-name").to_owned()),
        Some(other) if other != custom => return Err(text!("error-name-taken").to_owned()),
        None if customs.len() >= Settings::MAX_CUSTOMS => {
            return Err(text!("error-many-customs", most = Settings::MAX_CUSTOMS));
        }
        _ => effects
            .change_settings(move |it| _ = it.customs.insert(name.clone(), it.custom.clone())),
    }
    Ok(())
}

impl TypingPage {
    pub fn new(subject: Subject, context: &Context) -> TypingPage {
        let line = match subject {
            Subject::Seed => &context.typed_seed,
            Subject::Name => &context.settings().name,
            Subject::Code | Subject::Custom => "",
            Subject::Brokers => context.brokers(),
        };
        TypingPage { subject, line: line.to_owned(), refusal: String::new(), cursor: Cursor::on(1) }
    }

    fn form(&self, metrics: Metrics) -> Form<Choice> {
        let (mut form, field, gap) =
            (page::form(metrics, Choice::Back), field(metrics), 2 * metrics.unit);
        let row = |index: i32| field.moved(0, (index + 1) * (metrics.target + gap) + gap);
        let Wording { other, letters, .. } = self.subject.wording();
        let buttons = [
            (Choice::Done, text!("done")),
            (Choice::Delete, text!("delete")),
            (Choice::Other, text!(other)),
        ];
        for (index, (choice, label)) in (0..).zip(buttons) {
            form.add(choice, row(0).column(index, 3, gap), label, Look::Button);
        }
        // There is no key for capitals on the screen.
        let begins_name = matches!(self.subject, Subject::Name | Subject::Custom)
            && (self.line.is_empty() || self.line.ends_with(' '));
        keyboard::add_letters(&mut form, metrics, row(1), letters, begins_name, Choice::Letter);
        form
    }

    fn finish(&mut self, context: &Context, effects: &mut Effects) {
        let taken = match self.subject {
            Subject::Seed | Subject::Name => Ok(Effect::Back),
            Subject::Code => Code::read(&self.line)
                .map(|code| Effect::Replace(Route::Link(format!("room/{code}"))))
                .ok_or_else(|| LinkError::MistypedCode.to_string()),
            Subject::Custom => {
                save_custom(player_name(&self.line), context, effects).map(|()| Effect::Back)
            }
            Subject::Brokers => {
                read_brokers(&self.line).map_err(|cause| cause.to_string()).map(|list| {
                    let own = Some(list.join(" ")).filter(|list| *list != context.site.brokers);
                    effects.change_settings(move |settings| settings.brokers.clone_from(&own));
                    Effect::Back
                })
            }
        };
        effects.push(Effect::Withdraw(std::mem::take(&mut self.refusal)));
        effects.push(taken.unwrap_or_else(|cause| {
            self.refusal = text!("not-taken", cause = cause);
            Effect::Warn(self.refusal.clone())
        }));
    }
}

impl Screen for TypingPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let (Wording { letters, most_letters, .. }, before) =
            (self.subject.wording(), self.line.clone());
        let stroke = keyboard::stroke(input, letters.contains(' '));
        let choice = match input {
            _ if page::is_back_key(input) => Some(Choice::Back),
            _ if stroke == Some(Stroke::Spent) => return,
            Input::Paste(link) if self.subject == Subject::Code && link.contains("room/") => {
                return effects.push(Effect::Replace(Route::Link(link.clone())));
            }
            Input::Edited(text) => {
                self.line = text.chars().take(most_letters).collect();
                None
            }
            Input::Paste(text) => {
                let lines = text.trim_ascii().lines().take(if self.subject == Subject::Brokers {
                    100
                } else {
                    1
                });
                self.line = Vec::from_iter(lines).join(" ").chars().take(most_letters).collect();
                None
            }
            _ => match stroke {
                Some(Stroke::Letter(letter)) => Some(Choice::Letter(letter)),
                Some(Stroke::Delete) => Some(Choice::Delete),
                _ => None,
            },
        };
        let form = self.form(context.metrics);
        match (
            choice.or_else(|| Some(effects.operate(&form, input, &mut self.cursor)?.0)),
            self.subject,
        ) {
            (Some(Choice::Letter(letter)), _) if self.line.chars().count() < most_letters => {
                self.line.push(letter)
            }
            (Some(Choice::Letter(_)) | None, _) => {}
            (Some(Choice::Delete), _) => _ = self.line.pop(),
            (Some(Choice::Back), _) | (Some(Choice::Other), Subject::Custom) => effects.back(),
            (Some(Choice::Done), _) => self.finish(context, effects),
            (Some(Choice::Other), Subject::Code) => effects.request(Request::Paste),
            (Some(Choice::Other), Subject::Name) => {
                let [quality, animal, ..] = context.seed(None).0.to_le_bytes();
                self.line = words::name_of(quality, animal);
            }
            (Some(Choice::Other), subject) => {
                self.line = if subject == Subject::Brokers {
                    context.site.brokers.clone()
                } else {
                    String::new()
                };
                self.finish(context, effects);
            }
        }
        // After real typing, Enter is for Done and not for the key that the mouse lies on.
        if matches!(input, Input::Typed(_) | Input::Edited(_)) {
            self.cursor = Cursor::on(1);
        }
        let name = player_name(&self.line);
        match self.subject {
            _ if self.line == before => {}
            Subject::Seed => effects.push(Effect::SetSeed(self.line.clone())),
            Subject::Name => {
                effects.change_settings(move |settings| settings.name.clone_from(&name))
            }
            Subject::Code | Subject::Brokers | Subject::Custom => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, form) = (context.metrics.unit, painter.theme, self.form(context.metrics));
        let (field, wording) =
            (field(context.metrics).moved(0, -form.scroll(&self.cursor)), self.subject.wording());
        // Not the heavy type, which has only capitals: `a7` and `A7` deal different pieces.
        let (mut shown, mut style) = match self.line.is_empty() {
            true if context.device == Device::Touch && self.text_field(context).is_some() => {
                (text!("tap-to-type"), Style::text(unit, theme.dim_text))
            }
            true => (text!(wording.advice), Style::text(unit, theme.dim_text)),
            false => (self.line.as_str(), Style::text(2 * unit, theme.accent)),
        };
        let room = field.inset_by(4 * unit, 0);
        let fits = painter.width(shown, style) <= room.w;
        style.scale = if fits { style.scale } else { unit };
        // The end is where the typing is.
        let starts = shown.char_indices().rev().map(|(start, _)| &shown[start..]);
        shown =
            starts.take_while(|end| painter.width(end, style) <= room.w).last().unwrap_or_default();
        painter.plate(field, theme.cell, theme.edge);
        painter.text(shown, room, style.centered());
        page::draw(painter, text!(wording.title), &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let line = format!("{} {}", text!(self.subject.wording().title), self.line);
        sentences([line, self.form(context.metrics).describe(&self.cursor)])
    }

    fn text_field(&self, context: &Context) -> Option<TextField> {
        let place =
            field(context.metrics).moved(0, -self.form(context.metrics).scroll(&self.cursor));
        matches!(self.subject, Subject::Name | Subject::Custom)
            .then(|| keyboard::text_field(text!(self.subject.wording().title), &self.line, place))
    }

    fn takes_every_key(&self) -> bool {
        true
    }
}
