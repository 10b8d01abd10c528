// Measures the site in play beside an empty macroquad game, and prints a Markdown table.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST } from "../../tests/e2e/harness/host.js";
import { reportFirstFrames } from "./first-frame.mjs";
import { measure, MEASURED_MS, quantile, VIEWPORT } from "./measure.mjs";
import { buildPeer } from "./peer.mjs";
import { CHESS_MIDDLE_GAME, playPuyo, playTetris, watchChess } from "./players.mjs";

/** @typedef {import("./measure.mjs").Figures} Figures */

const ROUNDS = 5;

/** @type {[label: string, figure: keyof Figures, decimals: number][]} */
const ROWS = [
  ["Download, KB gzipped", "gzippedKb", 0],
  ["Main-thread script, ms a second", "scriptMsPerSecond", 1],
  ["The same in CPU time", "scriptCpuMsPerSecond", 1],
  ["Frames a second", "framesPerSecond", 1],
  ["Script in a frame, median, ms", "usualFrameMs", 1],
  ["Script in a frame, 99th percentile, ms", "slowFrameMs", 1],
  ["Longest frame while sound is prepared, ms", "longestEarlyFrameMs", 1],
  ["Most draw calls in a frame", "drawCalls", 0],
  ["Wasm memory, MB", "memoryMb", 1],
];

/** @param {Record<string, Figures[]>} results the first is compared with the second */
function report(results) {
  const names = Object.keys(results);
  console.log(`\n${cpus().length} cores of ${cpus()[0].model}; ${VIEWPORT.width} x ${VIEWPORT.height} pixels.`);
  console.log(`Medians of ${ROUNDS} rounds of ${MEASURED_MS / 1000} s.\n`);
  console.log(`| | ${names.toSpliced(2, 0, "Ratio").join(" | ")} |\n|---|${"--:|".repeat(names.length + 1)}`);
  for (const [label, figure, decimals] of ROWS) {
    const medians = Object.values(results).map((rounds) => quantile(rounds.map((round) => round[figure]), 0.5));
    const cells = medians.map((median) => median.toFixed(decimals));
    console.log(`| ${label} | ${cells.toSpliced(2, 0, (medians[0] / medians[1]).toFixed(2)).join(" | ")} |`);
  }
}

const scratch = mkdtempSync(join(tmpdir(), "quadcade-bench-"));
try {
  console.error("Building the empty game");
  /** @type {Record<string, import("./measure.mjs").Site>} */
  const sites = {
    Tetris: { folder: DIST, link: "tetris/marathon?seed=7", use: playTetris },
    "Empty game": { folder: buildPeer(scratch), link: "", use: (_, milliseconds) => sleep(milliseconds) },
    Puyo: { folder: DIST, link: "puyo/endless?seed=7", use: playPuyo },
    "Tetris, computer 8": { folder: DIST, link: "tetris/computer?seed=7&level=8", use: playTetris },
    "Puyo, computer 5": { folder: DIST, link: "puyo/computer?seed=7&level=5", use: playPuyo },
    "Chess, computer 8": { folder: DIST, link: CHESS_MIDDLE_GAME, use: watchChess },
  };
  /** @type {Record<string, Figures[]>} */
  const results = {};
  // Taking turns lets any other load on the machine weigh on all.
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`);
    for (const [name, site] of Object.entries(sites)) (results[name] ??= []).push(await measure(site));
  }
  report(results);
  await reportFirstFrames({
    "Empty game": sites["Empty game"],
    Tetris: sites.Tetris,
    "Tetris, sound off": { ...sites.Tetris, settings: { music: false, effects: false } },
  });
} finally {
  rmSync(scratch, { recursive: true });
}
