//! `quadcade bench puyo-simulator`: how fast the bot's bitboards play out and score a chain.

use std::hint::black_box;
use std::time::Instant;

use nanoserde::SerJson;

use super::Fault;
use crate::bots::puyo::Board;
use crate::rules::puyo::Field;

const NINETEEN_LINKS: [&str; 13] = [
    "BRG.R.", "GYGYGR", "GBRGBG", "RYBBRG", "RBYGBB", "RGYGYB", "YRYBYR", "BBRBYG", "BGGYBB",
    "YBGRBG", "YGYYGG", "GYBRBR", "GGGRGR",
];
const CHAINS: u32 = 2_000_000;

#[derive(SerJson)]
struct Record {
    links: u32,
    score: u32,
    chains_a_second: u64,
}

pub(super) fn run() -> Result<String, Fault> {
    let field = Field::from_rows(&NINETEEN_LINKS).map_err(Fault::of)?;
    let board = Board::new(&field);
    let simulate = || black_box(black_box(board).resolve_scored(0));
    let start = Instant::now();
    for _ in 0..CHAINS {
        simulate();
    }
    let chains_a_second = (f64::from(CHAINS) / start.elapsed().as_secs_f64()) as u64;
    let shot = simulate();
    Ok(Record { links: shot.links, score: shot.score, chains_a_second }.serialize_json() + "\n")
}
