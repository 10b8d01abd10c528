//! The messages that the page needs while it has no game to ask.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::messages;

/// As JSON: by language, each `site-` message under the rest of its id.
pub fn gather(catalogues: &Path) -> Result<String> {
    let mut languages = BTreeMap::new();
    for entry in fs::read_dir(catalogues)? {
        let path = entry?.path();
        let Some(tag) = messages::tag_of(&path) else { continue };
        let source = fs::read_to_string(&path)?;
        let own = messages::read(&source).into_iter().filter_map(|(id, words)| {
            Some((id.strip_prefix("site-")?.to_owned(), words.trim_end().to_owned()))
        });
        languages.insert(tag.to_owned(), BTreeMap::from_iter(own));
    }
    // It goes inside a script element, which `</script>` would end.
    Ok(serde_json::to_string(&languages)?.replace('<', "\\u003c"))
}
