// Measures the site in play beside an empty macroquad game, and prints a Markdown table.

import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST } from "../../tests/e2e/harness/host.js";
import { fallingKind, keysToPlace } from "../../tests/e2e/harness/tetris-player.js";
import { measure, MEASURED_MS, quantile, VIEWPORT } from "./measure.mjs";
import { buildPeer } from "./peer.mjs";

/** @typedef {import("./measure.mjs").Figures} Figures */

const ROUNDS = 3;
const MS_BETWEEN_KEYS = 100;

/** @type {[label: string, figure: keyof Figures, decimals: number][]} */
const ROWS = [
  ["Download, KB gzipped", "gzippedKb", 0],
  ["Main-thread script, ms a second", "scriptMsPerSecond", 1],
  ["Frames a second", "framesPerSecond", 1],
  ["Script for 60 frames, ms", "scriptMsPer60Frames", 1],
  ["Script for 60 frames, ms of CPU time", "scriptCpuMsPer60Frames", 1],
  ["Script in a frame, 99th percentile, ms", "slowFrameMs", 1],
  ["Draw calls a frame", "drawCalls", 1],
  ["Time to the first frame, ms", "firstFrameMs", 0],
];

/**
 * Places pieces and clears lines at a quick player's pace.
 * @param {import("./measure.mjs").Page} page
 * @param {number} milliseconds
 */
async function playTetris(page, milliseconds) {
  const end = Date.now() + milliseconds;
  const read = (/** @type {string} */ id) => page.evaluate((id) => document.getElementById(id).textContent, id);
  while (Date.now() < end) {
    const rows = (await read("board")).split("\n").filter(Boolean);
    for (const key of fallingKind(rows) ? [...keysToPlace(rows), "Space"] : []) {
      await page.keyboard.press(key);
      await sleep(MS_BETWEEN_KEYS);
    }
    await sleep(MS_BETWEEN_KEYS);
  }
  // A game that has stopped draws nothing, which would flatter every figure.
  const status = await read("status");
  if (!/^Tetris/.test(status) || /Paused|Game over/.test(status)) throw new Error(`play stopped: ${status}`);
}

/**
 * @param {Figures[]} ours
 * @param {Figures[]} peers
 */
function report(ours, peers) {
  console.log(`\n${cpus().length} cores of ${cpus()[0].model}; ${VIEWPORT.width} x ${VIEWPORT.height} pixels.`);
  console.log(`Medians of ${ROUNDS} rounds of ${MEASURED_MS / 1000} s.\n`);
  console.log("| | Quadcade in play | Empty macroquad game | Ratio |\n|---|--:|--:|--:|");
  for (const [label, figure, decimals] of ROWS) {
    const [our, peer] = [ours, peers].map((rounds) => quantile(rounds.map((round) => round[figure]), 0.5));
    console.log(`| ${label} | ${our.toFixed(decimals)} | ${peer.toFixed(decimals)} | ${(our / peer).toFixed(2)} |`);
  }
}

const scratch = mkdtempSync(join(tmpdir(), "quadcade-bench-"));
try {
  console.error("Building the empty game");
  const peerFolder = buildPeer(scratch);
  const [ours, peers] = [[], []];
  // Taking turns lets any other load on the machine weigh on both.
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`);
    ours.push(await measure({ folder: DIST, link: "tetris/marathon?seed=7", use: playTetris }));
    peers.push(await measure({ folder: peerFolder, link: "", use: (_, milliseconds) => sleep(milliseconds) }));
  }
  report(ours, peers);
} finally {
  rmSync(scratch, { recursive: true });
}
