//! The work that a search may do.

/// The budget ran out. All that was learned is kept, so the same call goes on from there.
#[derive(Debug)]
pub struct Spent;

/// In steps, each about as long as a look-up in a table.
#[derive(Default)]
pub struct Budget {
    pub used: u64,
    limit: u64,
}

impl Budget {
    pub fn allow(&mut self, steps: u64) {
        self.limit = self.used + steps;
    }

    /// It is called once a result has been stored, so that the smallest budget makes headway.
    pub fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        self.used += steps as u64;
        if self.used > self.limit { Err(Spent) } else { Ok(()) }
    }
}
