//! Work that is done off the main thread: in a thread, or in a Web Worker.

/// It takes messages and sends replies, which come to the main thread as inputs.
pub trait Service {
    fn receive(&mut self, message: &[u8]);

    /// Works for a moment, so that a new message never waits long. Says whether there is more to do.
    fn step(&mut self, reply: &mut dyn FnMut(Vec<u8>)) -> bool;
}

pub type NewService = fn() -> Box<dyn Service>;
