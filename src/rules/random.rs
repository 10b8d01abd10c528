//! Seeded chance that is the same natively and in the browser.

use quad_rand::RandGenerator;

/// Where all the chance in one game comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed that a player's text stands for: the 64-bit FNV-1a hash of its UTF-8 bytes.
    pub fn from_text(text: &str) -> Seed {
        Seed::from_bytes(text.as_bytes())
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Seed {
        Seed(bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }

    /// The `index`-th of this seed's unrelated offspring, such as the seed of one bag.
    ///
    /// quad-rand's generator can't be cloned or saved, so a game keeps a seed and a counter.
    #[must_use]
    pub fn branch(self, index: u64) -> Seed {
        // The SplitMix64 finalizer: neighbouring indices must not give related streams.
        let mut z = self.0.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Seed(z ^ (z >> 31))
    }
}

/// A stream of random numbers.
pub struct Random(RandGenerator);

impl Random {
    /// The stream that `seed` stands for.
    pub fn new(seed: Seed) -> Random {
        let generator = RandGenerator::new();
        generator.srand(seed.0);
        Random(generator)
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        // quad-rand's `gen_range` goes through floats and misses some values.
        ((u64::from(self.0.rand()) * u64::from(bound)) >> 32) as u32
    }

    /// Puts `items` in any of their orders, by Fisher-Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // quad-rand's own `shuffle` reaches only 720 of the 5,040 orders of seven.
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
