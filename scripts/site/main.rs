//! Builds `dist/` from the compiled wasm and the page's template, and can serve it.

mod icon;
#[path = "../build/messages.rs"]
mod messages;
mod relay;
mod scripts;
mod server;
mod words;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::{Metadata, MetadataCommand};
use clap::{Parser, Subcommand};
use wasm_encoder::{CustomSection, Section};

const TARGET: &str = "wasm32-unknown-unknown";

/// Each file's name and bytes.
type Site = Vec<(&'static str, Vec<u8>)>;

/// Writes the site to dist/.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    then: Option<Then>,
}

#[derive(Subcommand)]
enum Then {
    /// Also serve it on 127.0.0.1
    Serve {
        port: Option<u16>,
        /// Start a local mosquitto, and serve the page with that as its broker
        #[arg(long)]
        relay: bool,
    },
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let cargo =
        MetadataCommand::new().other_options([format!("--filter-platform={TARGET}")]).exec()?;
    let (site, dist) = (build(&cargo)?, cargo.workspace_root.join("dist"));
    fs::create_dir_all(&dist)
        .and_then(|()| site.iter().try_for_each(|(name, bytes)| fs::write(dist.join(name), bytes)))
        .with_context(|| format!("can't write to {dist}"))?;
    println!("Built {dist}");
    arguments.then.map_or(Ok(()), |Then::Serve { port, relay }| serve(site, port, relay))
}

/// `dist/` keeps its own brokers, so that it can still be published.
fn serve(mut site: Site, port: Option<u16>, wants_relay: bool) -> Result<()> {
    let relay = wants_relay.then(relay::Relay::start).transpose()?;
    if let Some((relay, (_, page))) =
        relay.as_ref().zip(site.iter_mut().find(|file| file.0 == "index.html"))
    {
        *page = relay.point(str::from_utf8(page)?)?.into();
        println!("Rooms meet on {0}; for the desktop, set QUADCADE_RELAYS={0}", relay.address);
    }
    server::serve(&site, port)
}

fn build(cargo: &Metadata) -> Result<Site> {
    let root = cargo.workspace_root.as_std_path();
    let mut wasm = fs::read(cargo.target_directory.join(TARGET).join("web/quadcade.wasm"))
        .with_context(|| {
            format!("no wasm; first run: cargo build --profile web --target {TARGET}")
        })?;
    let icons = icon::Icons::read(&read(root.join("assets/sprites/app-icon.txt"))?)?;
    // Chat apps want the whole address of a link's picture.
    let site = std::env::var("QUADCADE_SITE").ok().filter(|address| !address.is_empty());
    let folder = site.map(|address| format!("{}/", address.trim_end_matches('/')));
    let page = read(root.join("index.html"))?
        .replace("{{folder}}", &folder.unwrap_or_default())
        .replace("{{words}}", &words::gather(&root.join("assets/text"))?)
        .replace("{{favicon}}", &icons.favicon()?)
        .replace("/* {{crate-scripts}} */", &scripts::of_crates(cargo)?)
        .replace("/* {{page-scripts}} */", &scripts::of_page(root)?);

    // The two carry one name, by which each can be told from those of another build.
    let mut hasher = DefaultHasher::new();
    (&page, &wasm).hash(&mut hasher);
    let name = format!("{:016x}", hasher.finish());
    CustomSection { name: "quadcade-build".into(), data: name.as_bytes().into() }
        .append_to(&mut wasm);
    let page = page.replace("{{build}}", &name).replace("{{wasm-bytes}}", &wasm.len().to_string());

    let mut site = vec![
        ("quadcade.wasm", wasm),
        ("index.html", page.into()),
        ("service-worker.js", read(root.join("assets/worker/service-worker.js"))?.into()),
        ("licences.txt", read(root.join("assets/licences.txt"))?.into()),
        ("probe.js", read(root.join("assets/worker/probe.js"))?.into()),
        ("manifest.json", read(root.join("assets/manifest.json"))?.into()),
    ];
    site.extend(icons.files()?);
    Ok(site)
}

fn read(path: impl AsRef<Path>) -> Result<String> {
    fs::read_to_string(&path).with_context(|| format!("can't read {}", path.as_ref().display()))
}
