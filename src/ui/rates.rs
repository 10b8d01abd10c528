//! The figures that players train by, in words.

use super::words::{self, ratio};
use crate::rules::tetris::{Rate, Totals};
use crate::text::text;

/// Of a few letters.
pub fn label(rate: Rate) -> &'static str {
    text!(["pps", "kpp", "faults", "apm", "app", "vs", "dug"][rate as usize])
}

pub fn name(rate: Rate) -> &'static str {
    let names = [
        "figure-pace",
        "figure-keys",
        "figure-faults",
        "figure-apm",
        "figure-app",
        "figure-vs",
        "figure-dug",
    ];
    text!(names[rate as usize])
}

pub fn explanation(rate: Rate) -> &'static str {
    let texts = [
        "about-pps",
        "about-kpp",
        "about-faults",
        "about-apm",
        "about-app",
        "about-vs",
        "about-dug",
    ];
    text!(texts[rate as usize])
}

/// With about three digits.
pub fn value(rate: Rate, totals: Totals) -> String {
    let hundredths = rate.hundredths(totals);
    let tenths = (hundredths + 5) / 10;
    match rate {
        Rate::Pps | Rate::Kpp | Rate::App => ratio(hundredths, 100),
        Rate::Apm | Rate::Vs if tenths < 1000 => words::tenths(tenths),
        _ => ((hundredths + 50) / 100).to_string(),
    }
}

/// For a result: the headings, and a row for each named seat. With no seat it is empty.
pub fn table(seats: impl Iterator<Item = (String, Totals)>) -> Vec<Vec<String>> {
    let row = |first, cells: [String; 4]| [vec![first], cells.into()].concat();
    let mut rows = Vec::from_iter(
        seats.map(|(name, totals)| row(name, Rate::OF_VERSUS.map(|rate| value(rate, totals)))),
    );
    if !rows.is_empty() {
        rows.insert(0, row(String::new(), Rate::OF_VERSUS.map(|rate| label(rate).to_owned())));
    }
    rows
}
