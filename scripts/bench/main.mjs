// Measures the site in play beside an empty macroquad game, and prints a Markdown table.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST } from "../../tests/e2e/harness/host.js";
import { reportFirstFrames } from "./first-frame.mjs";
import { measure, MEASURED_MS, quantile, VIEWPORT } from "./measure.mjs";
import { buildPeer } from "./peer.mjs";
import { playPuyo, playTetris } from "./players.mjs";

/** @typedef {import("./measure.mjs").Figures} Figures */

const ROUNDS = 5;

/** @type {[label: string, figure: keyof Figures, decimals: number][]} */
const ROWS = [
  ["Download, KB gzipped", "gzippedKb", 0],
  ["Main-thread CPU, ms a second", "threadMsPerSecond", 1],
  ["Of which script and wasm", "scriptMsPerSecond", 1],
  ["Frames a second", "framesPerSecond", 0],
  ["Main-thread CPU, ms a frame", "threadMsPerFrame", 2],
  ["Script in a frame, 99th percentile, ms", "slowFrameMs", 1],
  ["Wasm memory, MB", "memoryMb", 1],
];

/** @param {Record<string, Figures[]>} results */
function report(results) {
  const names = Object.keys(results);
  const median = (name, figure) => quantile(results[name].map((round) => round[figure]), 0.5);
  console.log(`\n${cpus().length} cores of ${cpus()[0].model}; ${VIEWPORT.width} x ${VIEWPORT.height} pixels.`);
  console.log(`Medians of ${ROUNDS} rounds of ${MEASURED_MS / 1000} s.\n`);
  console.log(`| | ${names.join(" | ")} |\n|---|${"--:|".repeat(names.length)}`);
  for (const [label, figure, decimals] of ROWS) {
    console.log(`| ${label} | ${names.map((name) => median(name, figure).toFixed(decimals)).join(" | ")} |`);
  }
  // By the frame, since the sites run different numbers of frames in a second.
  const ratios = names.map((name) => median(name, "threadMsPerFrame") / median("Empty game", "threadMsPerFrame"));
  console.log(`| CPU a frame, over the empty game's | ${ratios.map((ratio) => ratio.toFixed(2)).join(" | ")} |`);
}

const scratch = mkdtempSync(join(tmpdir(), "quadcade-bench-"));
try {
  console.error("Building the empty game");
  /** @type {Record<string, import("./measure.mjs").Site>} */
  const sites = {
    "Empty game": { folder: buildPeer(scratch), link: "", use: (_, milliseconds) => sleep(milliseconds) },
    Tetris: { folder: DIST, link: "tetris/marathon?seed=7", use: playTetris },
    Puyo: { folder: DIST, link: "puyo/endless?seed=7", use: playPuyo },
  };
  /** @type {Record<string, Figures[]>} */
  const results = {};
  // Taking turns lets any other load on the machine weigh on all.
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`);
    for (const [name, site] of Object.entries(sites)) (results[name] ??= []).push(await measure(site));
  }
  report(results);
  await reportFirstFrames({ "Empty game": sites["Empty game"], Tetris: sites.Tetris });
} finally {
  rmSync(scratch, { recursive: true });
}
