//! The page's two scripts: that of the crates, and our own.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Metadata;

/// Taken from the crates at every build, so that they always match the wasm.
const CRATE_SCRIPTS: [(&str, &str); 2] =
    [("miniquad", "js/gl.js"), ("sapp-jsutils", "js/sapp_jsutils.js")];

/// Its names stay global, for our script to use.
pub fn of_crates(cargo: &Metadata) -> Result<String> {
    let mut scripts = String::new();
    for (name, path) in CRATE_SCRIPTS {
        let named = Vec::from_iter(cargo.packages.iter().filter(|package| package.name == name));
        ensure!(named.len() == 1, "the wasm must depend on exactly one version of {name}");
        let (version, licence) =
            (&named[0].version, named[0].license.as_deref().unwrap_or_default());
        let authors = named[0].authors.iter().filter_map(|author| author.split(" <").next());
        let authors = Vec::from_iter(authors).join(", ");
        scripts += &format!("\n/*! From {name} {version}, (c) {authors}. Licence: {licence} */\n");
        scripts += &fs::read_to_string(named[0].manifest_path.with_file_name(path))?;
    }
    esbuild(cargo.workspace_root.as_std_path(), &scripts, &[])
}

/// Every script of `assets/page`, with `main.js` last, since it starts the game.
pub fn of_page(root: &Path) -> Result<String> {
    let entries = fs::read_dir(root.join("assets/page"))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "js"));
    paths.sort_by_key(|path| (path.ends_with("main.js"), path.clone()));
    let scripts = paths.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    let joined = format!("import * as chardet from \"chardet\";\n{}", scripts.join("\n"));
    esbuild(root, &joined, &["--bundle", "--format=esm"])
}

fn esbuild(root: &Path, script: &str, options: &[&str]) -> Result<String> {
    let mut esbuild = Command::new("node")
        .args(["node_modules/esbuild/bin/esbuild", "--minify", "--target=safari16.4"])
        .args(options)
        .current_dir(root.join("scripts/site"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("can't run node: install Node.js")?;
    // If it has stopped reading, its status says so.
    _ = esbuild.stdin.take().context("esbuild has no input")?.write_all(script.as_bytes());
    let output = esbuild.wait_with_output()?;
    ensure!(output.status.success(), "esbuild failed; first run: npm ci --prefix scripts/site");
    Ok(String::from_utf8(output.stdout)?)
}
