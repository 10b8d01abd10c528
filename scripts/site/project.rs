//! Where the project, its build and its dependencies lie, as cargo tells it.

// nanoserde derives code for an `Option` that trips this lint.
#![allow(clippy::question_mark)]

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use nanoserde::DeJson;

pub struct Project {
    pub root: PathBuf,
    pub target: PathBuf,
    packages: Vec<Package>,
}

#[derive(DeJson)]
struct Metadata {
    workspace_root: String,
    target_directory: String,
    packages: Vec<Package>,
}

#[derive(DeJson)]
pub struct Package {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    manifest_path: String,
}

impl Project {
    pub fn find() -> Result<Project, String> {
        let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["metadata", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"])
            .stderr(Stdio::inherit())
            .output()
            .map_err(|error| format!("can't run cargo: {error}"))?;
        if !output.status.success() {
            return Err("cargo metadata failed".to_owned());
        }
        let metadata = Metadata::deserialize_json(&String::from_utf8_lossy(&output.stdout))
            .map_err(|error| format!("can't understand cargo metadata: {error}"))?;
        Ok(Project {
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
            packages: metadata.packages,
        })
    }

    pub fn package(&self, name: &str) -> Result<&Package, String> {
        let mut named = self.packages.iter().filter(|package| package.name == name);
        match (named.next(), named.next()) {
            (Some(package), None) => Ok(package),
            _ => Err(format!("the wasm must depend on exactly one version of {name}")),
        }
    }
}

impl Package {
    pub fn file(&self, path: &str) -> PathBuf {
        Path::new(&self.manifest_path).with_file_name(path)
    }

    /// The name, version, authors and licence, on one line.
    pub fn credit(&self) -> String {
        let authors = self.authors.iter().filter_map(|author| author.split(" <").next());
        let authors = authors.collect::<Vec<_>>().join(", ");
        let licence = self.license.as_deref().unwrap_or("see the crate");
        format!("{} {}, (c) {authors}. Licence: {licence}", self.name, self.version)
    }
}
