//! Holds the source to the layers in `docs/contributing/architecture.md`.

mod imports;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The top-level modules. Each may import only those after it.
const LAYERS: &str =
    "main lib arcade cli games pages shell ui text audio store net bots formats rules platform";

struct Source {
    path: String,
    layer: String,
    /// Without its tests.
    code: String,
}

fn collect(folder: &Path, root: &Path, sources: &mut Vec<Source>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap();
        if name == "tests" || name == "conformance" || name == "fuzz" || name == "rig" {
            continue;
        }
        if path.is_dir() {
            collect(&path, root, sources);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let inside = path.strip_prefix(root).unwrap();
        sources.push(Source {
            path: inside.display().to_string().replace('\\', "/"),
            layer: inside.iter().next().unwrap().to_str().unwrap().to_owned(),
            code: code.to_owned(),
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

#[test]
fn imports_run_down_the_layers() {
    let rank = |module: &[String]| {
        let name = module.first().map_or("lib", String::as_str);
        LAYERS
            .split(' ')
            .position(|layer| layer == name)
            .unwrap_or_else(|| panic!("{name} has no layer"))
    };
    for (from, to) in imports::edges(&sources()) {
        assert!(rank(&from) <= rank(&to), "{from:?} imports {to:?}");
        let is_pure = from
            .first()
            .is_some_and(|layer| ["rules", "bots", "formats", "net"].contains(&&**layer));
        assert!(!is_pure || to[0] != "platform", "{from:?} imports {to:?}");
    }
}

#[test]
fn no_imports_run_in_a_circle() {
    assert_eq!(imports::circles(&imports::edges(&sources())), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_reexport_and_between_folders() {
    let source = |(path, code): (&str, &str)| Source {
        path: path.into(),
        layer: String::new(),
        code: code.into(),
    };
    let files = [
        ("a/mod.rs", "mod x; mod y; pub use y::Y;"),
        ("a/x.rs", "use super::Y; pub struct X;"),
        ("a/y.rs", "pub struct Y(super::x::X);"),
        ("b/p.rs", "use crate::c::q::Q;"),
        ("b/s.rs", "pub struct S;"),
        ("c/q.rs", "pub struct Q;"),
        ("c/r.rs", "use crate::b::{s::S};"),
    ];
    assert_eq!(imports::circles(&imports::edges(&files.map(source))), ["a/x a/y", "b c"]);
}

#[test]
fn the_shell_and_the_pages_name_no_game() {
    forbid(&["chess", "puyo", "tictactoe", "Chess", "Puyo", "TicTacToe"], |layer| {
        layer == "shell" || layer == "pages"
    });
}

#[test]
fn every_message_is_in_the_catalogue_and_in_use() {
    let defined =
        include_str!("../../assets/text/en.ftl").lines().filter_map(|line| line.split_once(" ="));
    let defined = BTreeSet::from_iter(defined.map(|(id, _)| id));
    let code = String::from_iter(sources().into_iter().map(|source| source.code));
    let [courses, scripts] = ["assets/courses", "assets/page"].map(|folder| {
        let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        String::from_iter(files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()))
    });
    // A rule of Tetris and its values have messages by their names in links.
    let is_used = |id: &str| {
        let name = ["rule-", "about-", "value-"].iter().find_map(|prefix| id.strip_prefix(prefix));
        // A lesson's words have the id of its title, and `-text`.
        let in_course = id.trim_end_matches("-text");
        name.into_iter().chain([id]).any(|name| code.contains(&format!("\"{name}\"")))
            || id
                .strip_prefix("site-")
                .is_some_and(|id| scripts.contains(&format!("say(\"{id}\")")))
            || courses.contains(&format!("[{in_course}]\n"))
            || courses.contains(&format!("chapter {id}\n"))
            || include_str!("../../assets/openings/chess-names.txt").contains(&format!("\n{id} "))
    };
    let unused = Vec::from_iter(defined.iter().filter(|id| !is_used(id)));
    assert_eq!(unused, [&""; 0]);
    let asked = code
        .split("text!(")
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    assert_eq!(Vec::from_iter(asked.filter(|id| !defined.contains(id))), [""; 0]);
}

fn forbid(words: &[&str], applies_to: impl Fn(&str) -> bool) {
    for source in sources().iter().filter(|source| applies_to(&source.layer)) {
        let mut lines = source.code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let found = lines.find(|line| words.iter().any(|word| line.contains(word)));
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
