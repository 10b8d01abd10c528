// An empty macroquad game: the least that any game on this engine can cost.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tests/e2e/harness/host.js";

const TARGET = "wasm32-unknown-unknown";

const MAIN = `use macroquad::prelude::*;

#[macroquad::main("Empty")]
async fn main() {
    loop {
        clear_background(BLACK);
        draw_rectangle(20.0, 20.0, 40.0, 40.0, WHITE);
        next_frame().await;
    }
}
`;

/** @returns {string} a manifest with the project's own macroquad and build profiles */
function manifest() {
  const ours = readFileSync(join(ROOT, "Cargo.toml"), "utf8");
  const profiles = ours.split(/^(?=\[)/m).filter((table) => /^\[profile\.(release|web)\]/.test(table));
  const macroquad = ours.split("\n").find((line) => line.startsWith("macroquad ="));
  return ['[package]\nname = "empty"\nedition = "2024"', "[dependencies]", macroquad, ...profiles].join("\n");
}

/** @returns {string} a page with the whole of miniquad's gl.js */
function page() {
  const query = ["metadata", "--format-version=1", `--filter-platform=${TARGET}`];
  const { packages } = JSON.parse(execFileSync("cargo", query, { cwd: ROOT, encoding: "utf8" }));
  const miniquad = packages.find(({ name }) => name === "miniquad");
  const source = readFileSync(join(miniquad.manifest_path, "../js/gl.js"), "utf8");
  const glScript = `<script>${source}</script>`;
  const canvas = '<canvas id="glcanvas" style="position:fixed;inset:0;width:100%;height:100%"></canvas>';
  return `<!doctype html><link rel="icon" href="data:,">${canvas}${glScript}<script>load("empty.wasm")</script>`;
}

/**
 * @param {string} folder an empty folder outside the project
 * @returns {string} the folder of the built site
 */
export function buildPeer(folder) {
  const site = join(folder, "site");
  mkdirSync(site);
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "src/main.rs"), MAIN);
  writeFileSync(join(folder, "Cargo.toml"), manifest());
  for (const name of ["Cargo.lock", ".cargo"]) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const build = ["build", "--quiet", "--profile", "web", "--target", TARGET, "--target-dir", "target"];
  execFileSync("cargo", build, { cwd: folder, stdio: "inherit" });
  cpSync(join(folder, "target", TARGET, "web/empty.wasm"), join(site, "empty.wasm"));
  writeFileSync(join(site, "index.html"), page());
  return site;
}
