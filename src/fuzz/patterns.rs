use super::reader::{Reader, refusal, texts};
use crate::formats::pattern;
use crate::platform::decode;

pub const PATTERNS: Reader = Reader { name: "patterns", samples: || texts(&SAMPLES), read };

const SAMPLES: [&str; 4] = ["*p7", "T,I,*p4", "[SZO]p2, [^T]!;*!,l # a comment", "'*!*!*!'"];

fn read(bytes: &[u8]) -> Result<(), String> {
    let pattern = pattern::read(&decode(bytes)).map_err(refusal)?;
    assert!((1..=pattern::MAX_PIECES).contains(&pattern.length()));
    // Whole queues can number millions.
    let queues = Vec::from_iter(pattern.queues(3).map_err(refusal)?);
    assert!(!queues.is_empty() && queues.is_sorted_by(|a, b| a < b));
    assert!(queues.iter().all(|queue| queue.len() == pattern.length().min(3)));
    Ok(())
}
