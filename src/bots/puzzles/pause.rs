//! How a generator thinks in slices: it is an `async fn` that is polled by hand.

use std::task::Poll;

/// Ends the slice.
pub fn pause() -> impl Future<Output = ()> {
    let mut is_over = false;
    std::future::poll_fn(move |_| match std::mem::replace(&mut is_over, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
}
