//! Builds `dist/` from the compiled wasm and the page's template, and can serve it.
//!
//! It is written in Rust so that publishing the arcade takes cargo and nothing else.

mod modules;
mod page;
mod project;
mod server;
mod shrink;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use project::Project;

const USAGE: &str = "usage: cargo run --example site [-- serve [PORT]]";
const WASM_COMMAND: &str = "cargo build --profile web --target wasm32-unknown-unknown";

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
    let wasm_path = project.target.join("wasm32-unknown-unknown/web/quadcade.wasm");
    let wasm = fs::read(&wasm_path).map_err(|error| {
        format!("can't read {} ({error}); first run: {WASM_COMMAND}", wasm_path.display())
    })?;
    let page = page::assemble(&project, wasm.len())?;

    let dist = project.root.join("dist");
    fs::create_dir_all(&dist)
        .and_then(|()| fs::write(dist.join("quadcade.wasm"), wasm))
        .and_then(|()| fs::write(dist.join("index.html"), page))
        .map_err(|error| format!("can't write to {}: {error}", dist.display()))?;
    println!("Built {}", dist.display());
    Ok(dist)
}

fn read_text(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(|error| format!("can't read {}: {error}", path.display()))
}
