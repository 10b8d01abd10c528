// Plays for a long time in one page, and prints its memory as a Markdown table.

import { readFileSync } from "node:fs";
import { launchChromium } from "../../tests/e2e/harness/chromium.js";
import { startHost } from "../../tests/e2e/harness/host.js";
import { VIEWPORT } from "./measure.mjs";
import { CHESS_MIDDLE_GAME, playPuyo, playTetris, watchChess } from "./players.mjs";

/** @typedef {import("./measure.mjs").Page} Page */

const MINUTES = Number(process.argv[2] ?? 30);

/** @type {[link: string, play: (page: Page, milliseconds: number) => Promise<void>][]} a minute of each in turn */
const GAMES = [
  ["tetris/marathon", playTetris],
  ["puyo/computer?level=3", playPuyo],
  [CHESS_MIDDLE_GAME, watchChess],
  ["tetris/computer?level=5", playTetris],
  ["tetris/sprint", playTetris],
];

/**
 * @param {Page} page
 * @param {(typeof GAMES)[number]} game
 */
async function playForAMinute(page, [link, play]) {
  await page.evaluate((link) => (location.hash = link), link);
  for (const end = Date.now() + 60_000; Date.now() < end; ) {
    await page.waitForTimeout(200);
    const status = await page.locator("#status").textContent();
    if (/^Menu|fault/.test(status)) throw new Error(`play stopped: ${status}`);
    if (/Paused/.test(status)) await page.keyboard.press("KeyP");
    else if (/Play again|Play on|Rematch/.test(status)) await page.keyboard.press("KeyR");
    // A player throws when its game has ended.
    else await play(page, 2000).catch(() => {});
  }
}

/**
 * @param {Page} page
 * @returns {Promise<(number | string)[]>} after a collection of garbage
 */
async function memory(page) {
  const [tab, whole] = [await page.context().newCDPSession(page), await page.context().browser().newBrowserCDPSession()];
  await tab.send("HeapProfiler.collectGarbage");
  const { usedSize } = await tab.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await tab.send("Memory.getDOMCounters");
  const { processInfo } = await whole.send("SystemInfo.getProcessInfo");
  await Promise.all([tab.detach(), whole.detach()]);
  const privateKb = ({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s+(\d+)/)[1]);
  const largest = (kind) => 1024 * Math.max(...processInfo.filter(({ type }) => type === kind).map(privateKb));
  const bytes = [await page.evaluate("wasm_memory.buffer.byteLength"), usedSize, largest("renderer"), largest("GPU")];
  const storedKb = Math.round((await page.evaluate(() => JSON.stringify(localStorage).length)) / 1000);
  return [...bytes.map((count) => (count / 2 ** 20).toFixed(1)), nodes + jsEventListeners, storedKb];
}

const host = await startHost();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(host.url);
  await page.waitForFunction(() => document.getElementById("status").textContent);
  console.log("| Minute | Wasm, MB | Script heap, MB | Page's process, MB | GPU process, MB | Nodes and listeners | Stored, KB |");
  console.log(`|${"--:|".repeat(7)}`);
  for (let minute = 1; minute <= MINUTES; minute++) {
    await playForAMinute(page, GAMES[(minute - 1) % GAMES.length]);
    if (minute % GAMES.length === 0) console.log(`| ${[minute, ...(await memory(page))].join(" | ")} |`);
  }
} finally {
  await browser.close();
  host.close();
}
