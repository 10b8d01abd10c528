//! A wrong call, worded in one line as every other fault is.

use clap::error::{ContextKind, ContextValue};

use super::excerpt::excerpt;

/// clap quotes the argument at fault, which may be a link of a megabyte.
const MOST_QUOTED_LETTERS: usize = 40;

/// The cause, and clap's guess at what was meant.
pub(super) fn one_line(mut error: clap::Error) -> String {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidSubcommand, ContextKind::InvalidValue]
    {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            error.insert(kind, ContextValue::String(excerpt(text, MOST_QUOTED_LETTERS)));
        }
    }
    error.remove(ContextKind::Usage);
    // Its advice to put `--` first quotes the argument twice more, and seldom fits.
    error.remove(ContextKind::Suggested);
    let text = error.to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let kept = paragraphs.filter(|paragraph| !paragraph.starts_with("For more information"));
    let unwrapped = kept.map(|paragraph| Vec::from_iter(paragraph.split_whitespace()).join(" "));
    Vec::from_iter(unwrapped).join("; ")
}
