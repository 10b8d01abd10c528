//! One field of a room's match, as it is shown. Logs come in bursts, and it plays them evenly.

use super::field_view::{FieldView, Views};
use crate::audio::Sound;
use crate::net::Contest;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::live::{Field, Fields};
use crate::rules::play::Event;
use crate::shell::Context;

/// A field that is further behind its log than two messages' worth of ticks hurries.
const AMPLE_TICKS: f64 = 20.0;
/// One that is further behind than this leaps, unseen and unheard.
const LEAP_TICKS: f64 = 180.0;
/// It is shown a little fast, so that it stays no further behind than the line needs.
const PACE: f64 = 1.03;

pub struct ShownField {
    pub seat: usize,
    pub field: Field,
    pub view: Box<dyn FieldView>,
    tick: f64,
    rewinds: u32,
}

pub fn fields_of(contest: &Contest) -> &Fields {
    contest.round().fields().expect("it is a match of falling blocks")
}

impl ShownField {
    pub fn new(contest: &Contest, seat: usize, views: Views) -> ShownField {
        let field = fields_of(contest).seats[seat].clone();
        ShownField {
            seat,
            rewinds: fields_of(contest).rewinds,
            view: views(&field.game),
            tick: field.station.ticks.into(),
            field,
        }
    }

    /// Plays on for `passed_ms`, and returns what has happened. The player's own field never waits.
    pub fn follow(
        &mut self,
        contest: &Contest,
        passed_ms: f64,
        views: Views,
        context: &Context,
        sounds: &mut Vec<Sound>,
    ) -> Vec<Event> {
        let (fields, record) = (fields_of(contest), contest.records()[self.seat]);
        let (known, is_own) =
            (f64::from(fields.seats[self.seat].station.ticks), contest.seat == Some(self.seat));
        if known - self.tick > LEAP_TICKS || self.rewinds != fields.rewinds {
            *self = ShownField::new(contest, self.seat, views);
        }
        let pace = PACE + (known - self.tick - AMPLE_TICKS).max(0.0) / AMPLE_TICKS;
        let paced = self.tick + pace * passed_ms * f64::from(TICKS_PER_SECOND) / 1000.0;
        self.tick = if is_own { known } else { paced.min(known) };
        let mut events = Vec::new();
        fields.show(&mut self.field, record, self.tick as u32, &mut events);
        let heard = self.view.take_in(&self.field.game, &Vec::from_iter(&events), is_own, context);
        // A crowd would drown the player's own sounds, and a round's end has a sound of its own.
        if is_own || fields.seats.len() == 2 {
            sounds.extend(heard.into_iter().filter(|sound| *sound != Sound::GameOver));
            sounds.extend(events.iter().filter_map(super::scene::attack_sound));
        }
        events
    }
}
