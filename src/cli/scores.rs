//! `quadcade scores`

use nanoserde::{SerJson, SerJsonState};

use super::Fault;
use crate::platform;
use crate::rules::TICKS_PER_SECOND;
use crate::store::{Results, Scores, Store};
use crate::ui::words::{clock, stopwatch};

pub(super) fn run(as_json: bool) -> Result<String, Fault> {
    let (scores, results) = Store::peek(platform::open_storage().as_ref()).map_err(Fault::of)?;
    Ok(if as_json { json(&scores, &results) } else { tables(&scores, &results) })
}

enum Row {
    Score(ScoreRow),
    Tally(TallyRow),
}

/// The derive would wrap each row in the name of its kind.
impl SerJson for Row {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        match self {
            Row::Score(row) => row.ser_json(depth, state),
            Row::Tally(row) => row.ser_json(depth, state),
        }
    }
}

#[derive(SerJson)]
struct ScoreRow {
    mode: String,
    rank: usize,
    score: u64,
    lines: Option<u32>,
    chain: Option<u32>,
    level: u32,
    seconds: u32,
    ticks: u32,
    date: String,
}

#[derive(SerJson)]
struct TallyRow {
    mode: String,
    won: u32,
    drawn: u32,
    lost: u32,
    date: String,
}

fn tally_rows(results: &Results) -> impl Iterator<Item = TallyRow> {
    results.names().into_iter().filter_map(|mode| {
        let tally = results.tally(mode);
        let [won, drawn, lost] = tally.counts;
        Some(TallyRow {
            mode: mode.to_owned(),
            won,
            drawn,
            lost,
            date: tally.last_played()?.to_string(),
        })
    })
}

fn json(scores: &Scores, results: &Results) -> String {
    let mut rows = Vec::new();
    for (mode, entries) in scores.tables() {
        rows.extend((1..).zip(entries).map(|(rank, entry)| ScoreRow {
            mode: mode.to_owned(),
            rank,
            score: entry.score,
            lines: entry.lines,
            chain: entry.chain,
            level: entry.level,
            seconds: entry.ticks / TICKS_PER_SECOND,
            ticks: entry.ticks,
            date: entry.date().to_string(),
        }));
    }
    let rows = rows.into_iter().map(Row::Score).chain(tally_rows(results).map(Row::Tally));
    Vec::from_iter(rows).serialize_json() + "\n"
}

fn tables(scores: &Scores, results: &Results) -> String {
    let mut tables = Vec::new();
    for (mode, entries) in scores.tables() {
        let counted =
            if entries.iter().any(|entry| entry.chain.is_some()) { "Chain" } else { "Lines" };
        let mut table =
            format!("{}\n  #      Score  {counted}  Level     Time  Date\n", mode.escape_debug());
        for (rank, entry) in (1..).zip(entries) {
            let (score, lines, level) = (entry.score, entry.count(), entry.level);
            let time =
                if Scores::is_timed(mode) { stopwatch(entry.ticks) } else { clock(entry.ticks) };
            let date = entry.date();
            table += &format!("{rank:3} {score:10} {lines:6} {level:6} {time:>8}  {date}\n");
        }
        tables.push(table);
    }
    for TallyRow { mode, won, drawn, lost, date } in tally_rows(results) {
        tables.push(format!(
            "{}\n  Won {won}, drawn {drawn}, lost {lost}, last played {date}\n",
            mode.escape_debug()
        ));
    }
    if tables.is_empty() { "No high scores yet.\n".to_owned() } else { tables.join("\n") }
}
