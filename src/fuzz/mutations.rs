//! Seeded damage to each reader's samples.

use std::panic::catch_unwind;

use super::READERS;
use crate::rules::random::{Random, Seed};

const ROUNDS: u32 = 2000;
const STRAYS: &str = "{ } ( ) [ ] \" \\ ; : , $ % * . - / = + # & ? _ \n \r \0 \u{1b} 0 1 8 a h K k p Q O x \
    é ½ ♞ … 😀 \u{feff} \u{2028} null -1 255 4294967295 9223372036854775807 1e999";

fn damage(input: &mut Vec<u8>, random: &mut Random) {
    let strays = Vec::from_iter(STRAYS.split(' '));
    let [at, other] = [0; 2].map(|_| random.below(input.len() as u32) as usize);
    let stray = strays[random.below(strays.len() as u32) as usize].bytes();
    match random.below(7) {
        0 => drop(input.splice(at..at, stray)),
        1 => drop(input.splice(at..=at, stray)),
        2 => input.swap(at, other),
        3 => input[at] ^= 1 << random.below(8),
        4 => input.extend_from_within(at.min(other)..at.max(other)),
        5 if at > 0 => _ = input.remove(at),
        _ => input.truncate(at + 1),
    }
}

#[test]
fn every_sample_is_sound() {
    for reader in READERS {
        for sample in (reader.samples)() {
            assert_eq!((reader.read)(&sample), Ok(()), "{}", sample.escape_ascii());
        }
    }
}

#[test]
fn damaged_input_is_used_or_refused_in_one_line() {
    for reader in &READERS {
        let (samples, random) =
            ((reader.samples)(), &mut Random::new(Seed::from_text(reader.name)));
        let mut accepted = 0;
        for mut input in samples.into_iter().cycle().take(ROUNDS as usize) {
            (0..=random.below(3)).for_each(|_| damage(&mut input, random));
            let outcome = catch_unwind(|| reader.accepts(&input));
            let fault = |_| panic!("{} fails on {}", reader.name, input.escape_ascii());
            accepted += u32::from(outcome.unwrap_or_else(fault));
        }
        let is_telling = (ROUNDS / 100..ROUNDS * 99 / 100).contains(&accepted);
        assert!(is_telling, "{} read {accepted} of {ROUNDS}", reader.name);
    }
}
