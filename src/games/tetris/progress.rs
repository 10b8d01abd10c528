//! The page of trends over the weeks, and of lifetime totals.

use std::collections::BTreeMap;

use crate::games::falling::{Card, CardsPage};
use crate::rules::tetris::{Rate, Totals};
use crate::store::{Date, Training};
use crate::text::text;
use crate::ui::words::{self, clock, grouped, ratio};
use crate::ui::{Plot, rates};

const MOST_WEEKS: usize = 52;

/// `figure` is in hundredths.
fn trend(title: &str, weeks: &BTreeMap<i32, Totals>, figure: fn(Totals) -> u64) -> Option<Card> {
    let latest = weeks.iter().skip(weeks.len().saturating_sub(MOST_WEEKS));
    let line = Vec::from_iter(latest.map(|(&monday, &totals)| (i64::from(monday), figure(totals))));
    let ends = [line.first()?, line.last()?].map(|point| words::date(Date::at(86_400 * point.0)));
    let values = Vec::from_iter(line.iter().rev().take(5).map(|point| ratio(point.1, 100)));
    let words = text!("trend-status", title = title, values = values.join(text!("comma")));
    Some(Card::Plot(
        Plot { title: title.to_owned(), lines: vec![line], label: |it| ratio(it, 100), ends },
        words,
    ))
}

pub fn page(training: &Training) -> CardsPage {
    let (weeks, matches) = (training.weeks(false), training.weeks(true));
    let all =
        weeks.values().fold(Totals::default(), |sum, &week| sum.joined(week, u32::saturating_add));
    let count = |count: u32| grouped(count.into());
    let lifetime = [
        (text!("time"), clock(all.ticks)),
        (text!("figure-pieces"), count(all.pieces)),
        (text!("lines"), count(all.lines)),
        (text!("figure-presses"), count(all.presses)),
        (text!("figure-faults"), count(all.faults)),
        (text!("figure-attack"), count(all.attack)),
        (rates::name(Rate::Dug), count(all.garbage)),
    ];
    let trends = [
        trend(rates::name(Rate::Pps), &weeks, |week| Rate::Pps.hundredths(week)),
        trend(text!("trend-faults"), &weeks, |it| {
            10_000 * u64::from(it.faults) / u64::from(it.pieces.max(1))
        }),
        trend(text!("trend-attack"), &matches, |week| Rate::Apm.hundredths(week)),
    ];
    let heading =
        if weeks.is_empty() { text!("progress-none") } else { text!("progress-lifetime") };
    CardsPage::new(
        text!("progress"),
        trends.into_iter().flatten().chain([Card::rows(heading, lifetime)]).collect(),
    )
}
