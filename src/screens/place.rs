//! Where a practice is left: in storage, and in the address.

use super::Context;

#[derive(Clone)]
pub struct Place {
    /// What the position is stored under: a hash of the link that was opened.
    id: u32,
    address: String,
    is_saved: bool,
}

impl Place {
    pub fn new(id: u32, context: &Context) -> Place {
        Place { id, address: context.address.clone(), is_saved: true }
    }

    /// A link to where it was left before.
    pub fn left_at(&self, context: &mut Context) -> Option<String> {
        context.store.position(self.id)
    }

    /// The first failure in a row is told.
    pub fn keep(&mut self, link: String, context: &mut Context) {
        let kept = context.store.keep_position(self.id, link);
        if let (Err(cause), true) = (&kept, self.is_saved) {
            context.notices.push(format!("This position won't be kept: {cause}."));
        }
        self.is_saved = kept.is_ok();
    }

    /// After another screen has had the address.
    pub fn show_link(&self, context: &mut Context) {
        context.show_link(self.address.clone());
    }
}
