//! The Tetris bot's benchmarks, and the tuning of its evaluation.

mod fitting;
mod guest;
mod levels;
mod matches;
mod meter;
mod review;
mod tuning;

use super::{Arguments, Fault, count};
use crate::bots::tetris::Aim;
use crate::formats::text::quoted;
use crate::rules::random::Seed;

/// In the order of [`Aim`].
const AIMS: [(&str, Aim); 4] = [
    ("attack", Aim::Attack),
    ("survival", Aim::Survival),
    ("speed", Aim::Speed),
    ("score", Aim::Score),
];

pub(super) fn run(name: &str, mut arguments: Arguments) -> Result<String, Fault> {
    let seed = Seed::from_text(arguments.value("--seed")?.as_deref().unwrap_or("1"));
    match name {
        "tetris-attack" => matches::attack(arguments, seed),
        "tetris-match" => matches::versus(arguments, seed),
        "tetris-levels" => levels::ladder(arguments, seed),
        "tetris-survival" => levels::survival(arguments, seed),
        "tetris-review" => review::run(arguments, seed),
        "tetris-tune" => tuning::run(arguments, seed),
        _ => Err(Fault::WrongCall(format!("there is no benchmark {}", quoted(name)))),
    }
}

/// Takes `--aim`.
fn aim(arguments: &mut Arguments) -> Result<(&'static str, Aim), Fault> {
    let Some(name) = arguments.value("--aim")? else { return Ok(AIMS[0]) };
    AIMS.into_iter().find(|(known, _)| *known == name).ok_or_else(|| {
        Fault::WrongCall(format!(
            "--aim is attack, survival, speed or score, not {}",
            quoted(&name)
        ))
    })
}

/// A ratio, to three places.
fn per(amount: impl Into<f64>, count: u32) -> f64 {
    (1000.0 * amount.into() / f64::from(count.max(1))).round() / 1000.0
}
