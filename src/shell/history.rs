//! Undo and redo.

/// Steps in the order that they were taken. Those after the current one were undone.
pub struct History<Step> {
    steps: Vec<Step>,
    at: usize,
}

impl<Step> History<Step> {
    pub fn new(first: Step) -> History<Step> {
        History { steps: vec![first], at: 0 }
    }

    pub fn current(&self) -> &Step {
        &self.steps[self.at]
    }

    /// The steps from the first to the current one.
    pub fn taken(&self) -> &[Step] {
        &self.steps[..=self.at]
    }

    pub fn push(&mut self, step: Step) {
        self.at += 1;
        self.amend(step);
    }

    /// Replaces the current step.
    pub fn amend(&mut self, step: Step) {
        self.steps.truncate(self.at);
        self.steps.push(step);
    }

    /// Says whether there was a step to undo.
    pub fn undo(&mut self) -> bool {
        let can = self.at > 0;
        self.at -= usize::from(can);
        can
    }

    /// Says whether there was a step to redo.
    pub fn redo(&mut self) -> bool {
        let can = self.at + 1 < self.steps.len();
        self.at += usize::from(can);
        can
    }
}
