//! The names of the bot's aims, for `--aim`.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::bots::tetris::Aim;

pub fn name(aim: Aim) -> &'static str {
    match aim {
        Aim::Attack => "attack",
        Aim::Survival => "survival",
        Aim::Speed => "speed",
        Aim::Score => "score",
    }
}

impl ValueEnum for Aim {
    fn value_variants<'a>() -> &'a [Aim] {
        &[Aim::Attack, Aim::Survival, Aim::Speed, Aim::Score]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(name(*self).into())
    }
}
