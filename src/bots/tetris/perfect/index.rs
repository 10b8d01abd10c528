//! Numbers keys in the order that they come, so that their values can be kept in plain vectors.

/// A hash table with open addressing. It is faster here than the standard one, and far less code
/// for the page to download.
pub struct Index {
    /// One more than a key's number, or 0. At most half are in use.
    slots: Vec<u32>,
    keys: Vec<u128>,
}

impl Index {
    pub fn new() -> Index {
        Index { slots: vec![0; 256], keys: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn key(&self, number: usize) -> u128 {
        self.keys[number]
    }

    pub fn find(&self, key: u128) -> Option<usize> {
        (self.slots[self.slot_of(key)] as usize).checked_sub(1)
    }

    /// `key` has to be new.
    pub fn add(&mut self, key: u128) -> usize {
        let mut first_unplaced = self.len();
        self.keys.push(key);
        if 2 * self.len() > self.slots.len() {
            (self.slots, first_unplaced) = (vec![0; 2 * self.slots.len()], 0);
        }
        for number in first_unplaced..self.len() {
            let slot = self.slot_of(self.keys[number]);
            self.slots[slot] = number as u32 + 1;
        }
        self.len() - 1
    }

    /// Where `key` is, or would go.
    fn slot_of(&self, key: u128) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let high = ((key >> 64) as u64).wrapping_mul(ODD).rotate_left(29);
        let hash = (high ^ key as u64).wrapping_mul(ODD);
        let mut slot = (hash >> (u64::BITS - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != 0 && self.keys[self.slots[slot] as usize - 1] != key {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }
}
