//! How recorded games are begun, found again and restored.

use std::error::Error;

use super::field_view::Views;
use super::origin::Origin;
use super::recorded::Recorded;
use super::viewer::Viewer;
use crate::formats::replay::{self, Purpose};
use crate::rules::play::Replay;
use crate::shell::{Context, Match, Opened};
use crate::store::{Damage, Save, SaveId, id_of};

pub fn begin(origin: Origin, views: Views, context: &Context) -> Opened {
    Opened::Match(Box::new(Recorded::begin(origin, views, context)))
}

pub fn open_replay(purpose: Purpose, replay: Replay, views: Views, context: &Context) -> Opened {
    match Origin::of_replay(purpose, replay) {
        Ok(origin) => begin(origin, views, context),
        Err(replay) => Opened::Page(Box::new(Viewer::new(*replay, views, context))),
    }
}

/// A replay of `game`, or the reason that one can't be read.
pub fn open_text(
    text: &str,
    game: &str,
    views: Views,
    context: &Context,
) -> Option<Result<Opened, Box<dyn Error>>> {
    match replay::is_meant(text).then(|| replay::read_link(text))? {
        Ok((_, replay)) if replay.setup().mode.names().0 != game => None,
        Ok((purpose, replay)) => Some(Ok(open_replay(purpose, replay, views, context))),
        Err(error) => Some(Err(error.into())),
    }
}

/// Yesterday's Daily is finished before today's is begun.
pub fn resumes(link: &str, context: &Context) -> Option<SaveId> {
    let (origin, today) = (Origin::of_link(link)?, context.today());
    let on = |day| context.store.unfinished_with(id_of(&origin.on_day(day).link()));
    let yesterdays = origin.is_daily().then(|| on(today - 1)).flatten();
    yesterdays.filter(|head| head.sets_record(today)).or_else(|| on(today)).map(|head| head.id)
}

pub fn restore(save: &Save, views: Views, context: &Context) -> Result<Box<dyn Match>, Damage> {
    let origin = save.log.lines().next().and_then(Origin::of_link).ok_or(Damage::Log(1))?;
    let replay = save.replay()?;
    if replay.setup().mode != origin.setup().mode {
        return Err(Damage::Log(2));
    }
    Ok(Box::new(Recorded::resume(origin, &replay, &save.head, views, context)))
}
