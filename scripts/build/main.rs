//! Cargo's build script. It gathers the languages, and cuts the fonts down to what they need.

mod accents;
mod catalogues;
mod fonts;
mod messages;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const CATALOGUES: &str = "assets/text";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUES}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = fs::read_to_string(format!("{CATALOGUES}/en.ftl"))?;
    fs::write(out.join("ids.txt"), catalogues::ids(&english))?;
    let (mut tags, mut all_text) = (Vec::new(), String::new());
    for entry in fs::read_dir(CATALOGUES)? {
        let path = entry?.path();
        let Some(tag) = messages::tag_of(&path) else { continue };
        let source = fs::read_to_string(&path)?;
        fs::write(out.join(format!("{tag}.txt")), catalogues::words(&source, &english))?;
        all_text += &source;
        tags.push(tag.to_owned());
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let languages =
        Vec::from_iter(tags.iter().map(|tag| format!("({tag:?}, include_str!(\"{tag}.txt\"))")));
    fs::write(out.join("languages.rs"), format!("[{}]", languages.join(", ")))?;
    fs::write(out.join("wide-type.bin"), fonts::cut(&all_text))?;
    fs::write(out.join("accents.rs"), accents::table())?;
    Ok(())
}
