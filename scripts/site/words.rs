//! The messages that the page needs while it has no game to ask.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;

/// As JSON: by language, each `site-` message under the rest of its id.
pub fn gather(catalogues: &Path) -> Result<String> {
    let mut languages = BTreeMap::new();
    for entry in fs::read_dir(catalogues)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(tag) = name.strip_suffix(".ftl") else { continue };
        let source = fs::read_to_string(&path)?;
        let own = source.lines().filter_map(|line| line.strip_prefix("site-")?.split_once('='));
        let own = own.map(|(id, words)| (id.trim().to_owned(), words.trim().to_owned()));
        languages.insert(tag.to_owned(), BTreeMap::from_iter(own));
    }
    // It goes inside a script element, which `</script>` would end.
    Ok(serde_json::to_string(&languages)?.replace('<', "\\u003c"))
}
