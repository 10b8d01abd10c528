//! Seeded damage to each reader's samples.

use std::cell::Cell;
use std::fmt;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{READERS, Reader};

const CASES: u32 = 2000;
const STRAYS: &str = "{ } ( ) [ ] \" \\ ; : , $ % * . - / = + # & ? _ \n \r \0 \u{1b} 0 1 8 a h K k p Q O x \
    é ½ ♞ … 😀 \u{feff} \u{2028} null -1 255 4294967295 9223372036854775807 1e999";

/// A change at one byte of an input. None leaves it empty.
#[derive(Clone, Debug)]
enum Damage {
    Insert(&'static str),
    Replace(&'static str),
    SwapWith(Index),
    FlipBit(u8),
    RepeatUpTo(Index),
    Remove,
    Truncate,
}

impl Damage {
    fn any() -> impl Strategy<Value = Damage> {
        let stray = || select(Vec::from_iter(STRAYS.split(' ')));
        prop_oneof![
            stray().prop_map(Damage::Insert),
            stray().prop_map(Damage::Replace),
            any::<Index>().prop_map(Damage::SwapWith),
            (0..8_u8).prop_map(Damage::FlipBit),
            any::<Index>().prop_map(Damage::RepeatUpTo),
            Just(Damage::Remove),
            Just(Damage::Truncate),
        ]
    }

    fn apply(self, input: &mut Vec<u8>, at: Index) {
        let length = input.len();
        let at = at.index(length);
        match self {
            Damage::Insert(stray) => drop(input.splice(at..at, stray.bytes())),
            Damage::Replace(stray) => drop(input.splice(at..=at, stray.bytes())),
            Damage::SwapWith(other) => input.swap(at, other.index(length)),
            Damage::FlipBit(bit) => input[at] ^= 1 << bit,
            Damage::RepeatUpTo(other) => {
                let other = other.index(length);
                input.extend_from_within(at.min(other)..at.max(other));
            }
            Damage::Remove if length > 1 => _ = input.remove(at),
            Damage::Remove | Damage::Truncate => input.truncate(at + 1),
        }
    }
}

/// A failure shows it as text.
struct Input(Vec<u8>);

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "b\"{}\"", self.0.escape_ascii())
    }
}

fn damaged_samples(reader: &Reader) -> impl Strategy<Value = Input> {
    let changes = vec((Damage::any(), any::<Index>()), 1..=3);
    (select((reader.samples)()), changes).prop_map(|(mut sample, changes)| {
        for (damage, at) in changes {
            damage.apply(&mut sample, at);
        }
        Input(sample)
    })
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
        let mut runner = TestRunner::new(Config {
            cases: CASES,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        });
        let accepted = Cell::new(0);
        let outcome = runner.run(&damaged_samples(reader), |Input(input)| {
            accepted.set(accepted.get() + u32::from(reader.accepts(&input)));
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{}: {failure}", reader.name));
        let is_telling = (CASES / 100..CASES * 99 / 100).contains(&accepted.get());
        assert!(is_telling, "{} read {} of {CASES}", reader.name, accepted.get());
    }
}
