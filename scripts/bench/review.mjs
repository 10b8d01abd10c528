// Times the review of a recorded Marathon, and the seeks in its replay, in the browser.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../../tests/e2e/harness/chromium.js";
import { ROOT, startHost } from "../../tests/e2e/harness/host.js";
import { quantile, VIEWPORT } from "./measure.mjs";
import { recordFrames } from "./probe.mjs";

const ROUNDS = 3;
const SEEKS = 100;
const FIXTURE = join(ROOT, "tests/fixtures/replays-v1/tetris-marathon");

/**
 * @param {import("./measure.mjs").Page} page
 * @param {string} words
 * @returns {Promise<number>} the page's time once its status has `words`
 */
async function timeOf(page, words) {
  const found = (words) => document.getElementById("status").textContent.includes(words) && performance.now();
  return (await page.waitForFunction(found, words, { polling: 50, timeout: 120_000 })).jsonValue();
}

/**
 * @param {import("./measure.mjs").Page} page
 * @returns {Promise<number[]>} the longest seeking frame in ms, the review in s, and the memory in MB
 */
async function measure(page) {
  await timeOf(page, "Replay of");
  await page.keyboard.press("Space");
  const paused = await timeOf(page, "Paused");
  await page.keyboard.press("ArrowUp");
  for (let seek = 0; seek < SEEKS; seek++) await page.keyboard.press(seek % 50 < 25 ? "ArrowRight" : "ArrowLeft", { delay: 20 });
  const frames = await page.evaluate((since) => window.drawnFrames.filter(({ end }) => end > since), paused);

  for (const key of ["ArrowDown", ...Array(5).fill("ArrowRight")]) await page.keyboard.press(key);
  const began = await timeOf(page, ". Review.");
  await page.keyboard.press("Enter");
  const seconds = ((await timeOf(page, "fault 1 of")) - began) / 1000;
  const memory = (await page.evaluate("wasm_memory.buffer.byteLength")) / 2 ** 20;
  return [Math.max(...frames.map((frame) => frame.scriptMs)), seconds, memory];
}

const host = await startHost();
const rounds = [];
try {
  for (let round = 0; round < ROUNDS; round++) {
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ viewport: VIEWPORT });
      await page.addInitScript(recordFrames);
      await page.goto(`${host.url}#${readFileSync(`${FIXTURE}.txt`, "utf8")}`);
      rounds.push(await measure(page));
    } finally {
      await browser.close();
    }
  }
} finally {
  host.close();
}
const [seek, review, memory] = [0, 1, 2].map((figure) => quantile(rounds.map((round) => round[figure]), 0.5).toFixed(1));
const { pieces } = JSON.parse(readFileSync(`${FIXTURE}.json`, "utf8"));
console.log(`\nA replay of ${pieces} pieces, medians of ${ROUNDS}: the longest frame of ${SEEKS} seeks took ${seek} ms.`);
console.log(`Its review took ${review} s, with ${memory} MB of wasm memory.`);
