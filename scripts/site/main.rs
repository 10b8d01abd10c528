//! Builds `dist/` from the compiled wasm and the page's template, and can serve it.
//!
//! It is written in Rust so that publishing the arcade takes cargo and nothing else.

mod arrange;
mod icon;
mod modules;
mod page;
mod project;
mod rewrite;
mod server;
mod shrink;
mod stamp;
mod trim;
mod unused;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use icon::Sprite;
use project::Project;

const USAGE: &str = "usage: cargo run --example site [-- serve [PORT]]";
const WASM_COMMAND: &str = "cargo build --profile web --target wasm32-unknown-unknown";

/// Name, side and pixels to a dot of the sprite. Phones crop the maskable one, so its art is small.
const ICONS: [(&str, usize, usize); 4] = [
    ("icon-192.png", 192, 10),
    ("icon-512.png", 512, 26),
    ("icon-maskable.png", 512, 18),
    ("apple-touch-icon.png", 180, 8),
];

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => build().map(drop),
        ["serve"] => build().and_then(|dist| server::serve(&dist, None)),
        ["serve", port] if port.parse::<u16>().is_ok() => {
            build().and_then(|dist| server::serve(&dist, port.parse().ok()))
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("site: {cause}");
            ExitCode::FAILURE
        }
    }
}

/// Writes the site and returns its folder.
fn build() -> Result<PathBuf, String> {
    let project = Project::find()?;
    let files = files(&project)?;
    let dist = project.root.join("dist");
    fs::create_dir_all(&dist)
        .and_then(|()| files.iter().try_for_each(|(name, bytes)| fs::write(dist.join(name), bytes)))
        .map_err(|error| format!("can't write to {}: {error}", dist.display()))?;
    println!("Built {}", dist.display());
    Ok(dist)
}

fn files(project: &Project) -> Result<Vec<(&'static str, Vec<u8>)>, String> {
    let asset = |path| read_text(&project.root.join("assets").join(path));
    let wasm_path = project.target.join("wasm32-unknown-unknown/web/quadcade.wasm");
    let wasm = fs::read(&wasm_path).map_err(|error| {
        format!("can't read {} ({error}); first run: {WASM_COMMAND}", wasm_path.display())
    })?;
    let mut wasm = arrange::for_compression(&trim::for_the_page(&wasm)?)?;
    let sprite = Sprite::read(&asset("sprites/app-icon.txt")?)?;
    let page = page::assemble(project, &trim::imports(&wasm))?;
    let page = page.replace("{{favicon}}", &icon::address(&icon::png(&sprite, 32, 2)?));
    let page = stamp::pair(&page, &mut wasm).replace("{{wasm-bytes}}", &wasm.len().to_string());

    let mut files = vec![
        ("quadcade.wasm", wasm),
        ("index.html", page.into()),
        ("service-worker.js", shrink::script(&asset("worker/service-worker.js")?)?.into()),
        ("probe.js", shrink::script(&asset("worker/probe.js")?)?.into()),
        ("manifest.json", asset("manifest.json")?.into()),
    ];
    for (name, side, scale) in ICONS {
        files.push((name, icon::png(&sprite, side, scale)?));
    }
    Ok(files)
}

fn read_text(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("can't read {}: {error}", path.display()))
}
