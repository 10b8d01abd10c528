//! The rules that the bot plays by, and what it plays for. The protocol's messages don't say.

use crate::bots::tetris::{Aim, Conditions};
use crate::cli::Fault;
use crate::formats::link::Link;
use crate::rules::tetris::Mode;

#[derive(Clone, Copy)]
pub struct Terms {
    pub aim: Aim,
    pub conditions: Conditions,
}

impl Terms {
    pub(in crate::cli) fn read(link: Option<&str>) -> Result<Terms, Fault> {
        let link = link
            .unwrap_or("tetris/computer")
            .parse()
            .map_err(|error| Fault::WrongCall(format!("bad link: {error}")))?;
        let Link::Tetris(link) = link else {
            return Err(Fault::WrongCall("the link is not to a game of Tetris".to_owned()));
        };
        let (mode, rules) = (link.mode, link.rules);
        let aim = match mode {
            Mode::Custom if !rules.have_an_end() => Aim::Attack,
            Mode::Classic | Mode::Marathon => Aim::Score,
            _ => Aim::of(mode, &rules),
        };
        Ok(Terms { aim, conditions: Conditions::untimed(mode, rules) })
    }
}
