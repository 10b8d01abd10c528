//! Holds the source to the layers in `docs/contributing/architecture.md`.

use std::fs;
use std::path::Path;

/// Each top-level module, and the ones that it may name.
const LAYERS: &[(&str, &[&str])] = &[
    ("rules", &[]),
    ("formats", &["rules"]),
    ("bots", &["rules"]),
    ("platform", &[]),
    ("store", &["formats", "rules", "platform"]),
    ("ui", &["rules", "platform"]),
    ("audio", &["rules", "platform"]),
    ("screens", &["ui", "audio", "store", "formats", "bots", "rules", "platform"]),
    ("cli", &["ui", "store", "formats", "bots", "rules", "platform"]),
    ("arcade.rs", &["screens", "cli", "ui", "audio", "store", "platform"]),
    ("lib.rs", &[]),
    ("main.rs", &[]),
];

struct Source {
    path: String,
    layer: String,
    /// Without comments and tests.
    code: String,
}

fn collect(folder: &Path, root: &Path, sources: &mut Vec<Source>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap();
        if name == "tests" || name == "conformance" || name == "fuzz" {
            continue;
        }
        if path.is_dir() {
            collect(&path, root, sources);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let inside = path.strip_prefix(root).unwrap();
        sources.push(Source {
            path: inside.display().to_string(),
            layer: inside.iter().next().unwrap().to_str().unwrap().to_owned(),
            code: lines.map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n"),
        });
    }
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    collect(&root, &root, &mut sources);
    assert!(sources.iter().any(|source| source.layer == "rules"));
    sources
}

/// The modules named after `crate::`, alone or in braces.
fn imports(code: &str) -> Vec<&str> {
    let first_word = |text| {
        str::split(str::trim(text), |c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    };
    let names = code.split("crate::").skip(1).flat_map(|path| match path.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').map(first_word).collect(),
        None => vec![first_word(path)],
    });
    names.collect()
}

#[test]
fn imports_run_one_way() {
    for Source { path, layer, code } in sources() {
        let allowed = LAYERS.iter().find(|(name, _)| *name == layer);
        let (_, allowed) = allowed.unwrap_or_else(|| panic!("{layer} has no place in the layers"));
        for module in imports(&code) {
            assert!(module == layer || allowed.contains(&module), "{path} imports {module}");
        }
        let depth = Path::new(&path).iter().count() - usize::from(path.ends_with("mod.rs"));
        assert!(!code.contains(&"super::".repeat(depth)), "{path} climbs out of its layer");
    }
}

fn forbid(words: &[&str], applies_to: impl Fn(&str) -> bool) {
    for source in sources().iter().filter(|source| applies_to(&source.layer)) {
        let found = words.iter().find(|word| source.code.contains(**word));
        assert_eq!(found, None, "in {}", source.path);
    }
}

#[test]
fn only_the_platform_knows_the_target() {
    forbid(
        &["target_arch", "target_os", "target_family", "cfg(unix", "cfg(windows", "unsafe"],
        |layer| layer != "platform",
    );
    forbid(&["macroquad"], |layer| layer != "platform" && layer != "main.rs");
}

#[test]
fn rules_bots_and_formats_know_no_clocks_or_files() {
    forbid(&["std::time", "std::fs", "std::io", "std::env", "std::thread"], |layer| {
        ["rules", "bots", "formats"].contains(&layer)
    });
}

#[test]
fn the_rules_use_nothing_that_differs_between_machines() {
    forbid(&["f32", "f64", "HashMap", "HashSet"], |layer| layer == "rules");
}
