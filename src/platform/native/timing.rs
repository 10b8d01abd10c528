//! When each input of a frame was made. miniquad tells no times, so they come from other threads.

use std::collections::VecDeque;
use std::time::Instant;

use crate::platform::Input;

/// A key that went down or up, as another thread saw it.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct KeyTime {
    pub is_down: bool,
    pub at: Instant,
}

pub struct Timing {
    /// Those whose keys the window has yet to tell of.
    waiting: VecDeque<KeyTime>,
    /// When the last two frames began, the earlier first.
    frames: [Instant; 2],
}

impl Timing {
    pub fn new(now: Instant) -> Timing {
        Timing { waiting: VecDeque::new(), frames: [now; 2] }
    }

    /// The two threads share no name for a key, so they are matched by order. A time is always
    /// within the frame, so a wrong match is no worse than none.
    pub fn of_keys(
        &mut self,
        inputs: &[Input],
        seen: Vec<KeyTime>,
        now: Instant,
    ) -> Vec<Option<Instant>> {
        let [earlier, last] = self.frames;
        self.frames = [last, now];
        self.waiting.extend(seen);
        self.waiting.retain(|key| key.at >= earlier);
        let time = |input: &Input| {
            let is_down = match input {
                Input::KeyDown { repeat: false, .. } => true,
                Input::KeyUp { .. } => false,
                _ => return None,
            };
            let index = self.waiting.iter().position(|key| key.is_down == is_down)?;
            self.waiting.drain(..=index).next_back().map(|key| key.at.clamp(last, now))
        };
        inputs.iter().map(time).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::rig::{down, up};

    #[test]
    fn keys_get_their_own_times_and_a_time_that_came_late_is_passed_over() {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        let key = |is_down, ms| KeyTime { is_down, at: at(ms) };
        let mut timing = Timing::new(start);
        let inputs = [down("KeyA"), Input::Typed('a'), up("KeyA"), down("KeyB")];
        let times = timing.of_keys(&inputs, vec![key(true, 3), key(false, 9)], at(16));
        assert_eq!(times, [Some(at(3)), None, Some(at(9)), None]);
        assert_eq!(
            timing.of_keys(&[up("KeyB")], vec![key(true, 17), key(false, 25)], at(32)),
            [Some(at(25))]
        );
    }
}
