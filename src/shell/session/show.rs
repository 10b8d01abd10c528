//! What a session draws around and over its match, and says to a screen reader.

use super::state::{HOLD_MS, Phase, Session};
use crate::audio::Music;
use crate::shell::context::Context;
use crate::shell::dialog::{Choice, Dialog, Place};
use crate::shell::sound_buttons::SoundButton;
use crate::shell::trophies;
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::words::sentences;
use crate::ui::{Form, Icon, Look, Painter, Rect, Style, eased};

/// A result's headline counts up for so long, and confetti falls for so long.
const COUNT_MS: f64 = 600.0;
const CONFETTI_MS: f64 = 2200.0;

impl Session {
    pub(super) fn top_bar(&self, context: &Context) -> Form<Choice> {
        let (bar, mut form) = (self.play.top_bar(context), Form::new(context.metrics));
        form.add(Choice::Leave, bar.back, text!("back"), Look::Icon(Icon::BACK));
        SoundButton::Mute.add_to(&mut form, Choice::Sound(SoundButton::Mute), bar.mute, context);
        form.add(Choice::Restart, bar.restart, text!("key-restart"), Look::Icon(Icon::RESTART));
        form.add(Choice::Pause, bar.pause, text!("key-pause"), Look::Icon(Icon::PAUSE));
        form
    }

    fn sets_no_record(&self, context: &Context) -> bool {
        let head = self.autosave.head();
        head.record_until.is_some() && !head.sets_record(context.today())
    }

    /// The match's own choices, among those that every game has.
    pub(super) fn dialog(&self, context: &Context) -> Option<Dialog> {
        let leave = (Choice::Leave, if self.is_over_menu { text!("menu") } else { text!("back") });
        let make_room = context.store.is_full().then(|| (Choice::Games, text!("make-room")));
        let mut dialog;
        match self.phase {
            Phase::Playing | Phase::Asking(..) => return None,
            Phase::Paused => {
                dialog = Dialog { title: text!("paused"), ..self.play.paused() };
                let first =
                    [(Choice::Resume, text!("resume")), (Choice::Restart, text!("key-restart"))];
                dialog.choices.splice(..0, first);
                dialog.choices.extend(make_room);
                dialog.choices.extend([
                    (Choice::Settings, text!("settings")),
                    leave,
                    (Choice::Help, text!("help")),
                ]);
                if self.sets_no_record(context) {
                    dialog.remark = text!("sets-no-record").to_owned();
                }
            }
            Phase::Ended { .. } => {
                dialog = self.play.result(self.autosave.head(), context);
                self.add_honours(&mut dialog, context);
                // A way to go on comes before a new game.
                let goes_on = matches!(
                    dialog.choices.first(),
                    Some((Choice::PlayOn | Choice::Tool(Tool::Undo), _))
                );
                dialog.choices.insert(goes_on.into(), (Choice::Restart, text!("play-again")));
                dialog.choices.push((Choice::Share, text!("share")));
                dialog.choices.extend(make_room.into_iter().chain([leave]));
                if !self.is_on_a_board() {
                    dialog.place = Place::Within(context.stage(self.game.listing().buttons).area);
                }
            }
        }
        if make_room.is_some() {
            dialog.footnote = text!("storage-full").to_owned();
        }
        Some(dialog)
    }

    /// The result's medal, whether it is the best yet, and any achievement that it has earned.
    fn add_honours(&self, dialog: &mut Dialog, context: &Context) {
        let (outcome, store) = (self.play.outcome(context), &context.store);
        if let (Some((game, _)), true) = (&outcome.recording, outcome.is_scored) {
            let (table, entry) = (&game.table, self.autosave.head().entry);
            dialog.medal = self
                .game
                .medals(table)
                .map_or(0, |it| trophies::medal(it, table, game.entry.result(table)));
            // A first result is the best too, but beats nothing.
            let is_first = entry.and_then(|entry| store.scores().place_of(table, entry)) == Some(1);
            dialog.is_triumph |=
                is_first && (store.scores().table(table).len() > 1 || dialog.medal > 0);
        }
        let achievements = self.game.achievements().iter().zip(&self.had_earned);
        let new = achievements.filter(|(it, had)| !**had && trophies::has(self.game, it, store));
        let names = Vec::from_iter(new.map(|(it, _)| text!(it.title))).join(text!("comma"));
        if !names.is_empty() {
            (dialog.footnote, dialog.is_triumph) = (text!("trophy-earned", name = names), true);
        }
    }

    /// How far a result has come with something that takes so long.
    fn celebration(&self, milliseconds: f64, context: &Context) -> f32 {
        let since = self.phase_began + self.play.facts().result_delay_ms;
        if self.has_ended() && !context.is_calm() {
            context.progress(since, milliseconds)
        } else {
            1.0
        }
    }

    fn is_celebrating(&self, context: &Context) -> bool {
        let is_triumph = || self.dialog(context).is_some_and(|dialog| dialog.is_triumph);
        self.celebration(COUNT_MS, context) < 1.0
            || self.celebration(CONFETTI_MS, context) < 1.0 && is_triumph()
    }

    /// Whether a panel lies over the game.
    pub fn is_veiled(&self, context: &Context) -> bool {
        self.dialog(context).is_some_and(|dialog| !matches!(dialog.place, Place::Row(_)))
    }

    /// How far the dialog has come in. A result leaves a moment to see how the game ended.
    pub(super) fn dialog_arrival(&self, context: &Context) -> f32 {
        let shown_at = self.phase_began + self.play.facts().result_delay_ms;
        match self.phase {
            Phase::Playing | Phase::Asking(..) => 1.0,
            Phase::Paused => context.progress(self.phase_began - 60.0, 160.0),
            Phase::Ended { .. } if context.now < shown_at => 0.0,
            Phase::Ended { .. } => context.progress(shown_at, 250.0),
        }
    }

    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        self.play.draw(painter, context);
        if self.play.facts().panel.is_some() {
            return;
        }
        match (&self.phase, self.dialog(context)) {
            (Phase::Asking(_, question), _) => question.draw(painter, context),
            (_, Some(mut dialog)) => {
                let confetti = self.celebration(CONFETTI_MS, context);
                dialog.count_up(eased(self.celebration(COUNT_MS, context)));
                dialog.confetti = Some(confetti).filter(|&it| dialog.is_triumph && it > 0.0);
                dialog.draw(painter, context, &self.cursor, self.dialog_arrival(context))
            }
            _ => self.top_bar(context).draw(painter, &self.cursor),
        }
        if let Some((_, since)) = self.restart_key {
            draw_hold(painter, ((context.now - since) / HOLD_MS) as f32);
        }
    }

    pub fn describe(&self, context: &Context) -> String {
        let (facts, own) = (self.play.facts(), self.play.describe(context));
        if facts.panel.is_some() {
            return own;
        }
        let over = match (&self.phase, self.dialog(context)) {
            (Phase::Asking(_, question), _) => {
                sentences([text!("paused"), &question.describe(context)])
            }
            (_, Some(dialog)) => dialog.describe(context, &self.cursor),
            _ if self.restart_key.is_some() => text!("hold-to-restart").to_owned(),
            _ if self.sets_no_record(context) => text!("sets-no-record").to_owned(),
            _ => String::new(),
        };
        sentences([self.game.listing().mode_title(facts.mode), own, over])
    }

    pub fn music(&self) -> Music {
        match self.phase {
            _ if self.play.facts().panel.is_some() => Music::Paused,
            Phase::Playing => self.play.music(self.game.listing().tunes),
            Phase::Paused | Phase::Asking(..) => Music::Paused,
            Phase::Ended { .. } => Music::Off,
        }
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        self.play.is_moving(context)
            || self.restart_key.is_some()
            || self.dialog_arrival(context) < 1.0
            || self.is_celebrating(context)
    }

    pub fn still_until(&self) -> f64 {
        if self.restart_key.is_some() || self.has_ended() { 0.0 } else { self.play.still_until() }
    }
}

/// A strip that fills while the restart key is held.
fn draw_hold(painter: &mut Painter, share: f32) {
    let (unit, theme, words) = (painter.metrics.unit, painter.theme, text!("hold-to-restart"));
    let (safe, style) = (painter.metrics.safe, Style::text(unit, theme.text).centered());
    let strip = Rect {
        y: safe.y + 2 * unit,
        ..safe.centered(painter.width(words, style) + 12 * unit, 20 * unit)
    };
    painter.cover(strip);
    painter.plate(strip, theme.panel, theme.accent);
    let mut inside = strip.inset(3 * unit);
    let meter = inside.cut_bottom(2 * unit);
    painter.text(words, inside, style);
    painter.fill(Rect { w: (meter.w as f32 * share.min(1.0)) as i32, ..meter }, theme.accent);
}
