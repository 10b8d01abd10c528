//! What a lesson earns.

use super::exercise::Tries;
use crate::text::text;

/// 1 is bronze, 2 silver and 3 gold.
pub fn earned(tries: Tries) -> u32 {
    match tries {
        _ if tries.is_clean() => 3,
        Tries { was_shown: false, .. } => 2,
        _ => 1,
    }
}

pub fn name(medal: u32) -> &'static str {
    text!(["medal-none", "medal-bronze", "medal-silver", "medal-gold"][medal.min(3) as usize])
}

/// What the next better one takes.
pub fn advice(medal: u32) -> &'static str {
    match medal {
        1 => text!("medal-for-silver"),
        2 => text!("medal-for-gold"),
        _ => "",
    }
}
