//! `quadcade scores`

use nanoserde::SerJson;

use super::{Arguments, Fault};
use crate::platform;
use crate::rules::TICKS_PER_SECOND;
use crate::store::{Scores, Store};
use crate::ui::words::clock;

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let as_json = arguments.flag("--json");
    arguments.finish()?;
    let scores = Store::peek_scores(platform::open_storage().as_ref()).map_err(Fault::Failed)?;
    Ok(if as_json { json(&scores) } else { tables(&scores) })
}

#[derive(SerJson)]
struct Row {
    mode: String,
    rank: usize,
    score: u64,
    lines: Option<u32>,
    chain: Option<u32>,
    level: u32,
    seconds: u32,
    date: String,
}

fn json(scores: &Scores) -> String {
    let mut rows = Vec::new();
    for (mode, entries) in scores.tables() {
        rows.extend((1..).zip(entries).map(|(rank, entry)| Row {
            mode: mode.to_owned(),
            rank,
            score: entry.score,
            lines: entry.lines,
            chain: entry.chain,
            level: entry.level,
            seconds: entry.ticks / TICKS_PER_SECOND,
            date: entry.date().to_string(),
        }));
    }
    rows.serialize_json() + "\n"
}

fn tables(scores: &Scores) -> String {
    let mut tables = Vec::new();
    for (mode, entries) in scores.tables() {
        let counted =
            if entries.iter().any(|entry| entry.chain.is_some()) { "Chain" } else { "Lines" };
        let mut table =
            format!("{}\n  #      Score  {counted}  Level     Time  Date\n", mode.escape_debug());
        for (rank, entry) in (1..).zip(entries) {
            let (score, lines, level) = (entry.score, entry.count(), entry.level);
            let (time, date) = (clock(entry.ticks), entry.date());
            table += &format!("{rank:3} {score:10} {lines:6} {level:6} {time:>8}  {date}\n");
        }
        tables.push(table);
    }
    if tables.is_empty() { "No high scores yet.\n".to_owned() } else { tables.join("\n") }
}
