// Visitors who play for a while, with real key presses.

import { setTimeout as sleep } from "node:timers/promises";
import { fallingKind, keysToPlace } from "../../tests/e2e/harness/tetris-player.js";

/** @typedef {import("./measure.mjs").Page} Page */

const MS_BETWEEN_KEYS = 100;

/**
 * @param {Page} page
 * @param {string} id
 * @returns {Promise<string>}
 */
const read = (page, id) => page.evaluate((id) => document.getElementById(id).textContent, id);

/**
 * @param {(rows: string[], status: string) => string[]} nextKeys
 * @returns {(page: Page, milliseconds: number) => Promise<void>}
 */
function player(nextKeys) {
  return async (page, milliseconds) => {
    for (const end = Date.now() + milliseconds; Date.now() < end; await sleep(MS_BETWEEN_KEYS)) {
      for (const key of nextKeys((await read(page, "board")).split("\n"), await read(page, "status"))) {
        await page.keyboard.press(key);
        await sleep(MS_BETWEEN_KEYS);
      }
    }
    // A game that has stopped draws nothing, which would flatter every figure.
    const status = await read(page, "status");
    if (/^Menu|Paused|Game over/.test(status)) throw new Error(`play stopped: ${status}`);
  };
}

/** Places pieces and clears lines at a quick player's pace. */
export const playTetris = player((rows) => (fallingKind(rows) ? [...keysToPlace(rows), "Space"] : []));

/** Drops each pair in the lowest column, after turning it to and fro for long enough to last a round. */
export const playPuyo = player((rows) => {
  if (!fallingKind(rows)) return [];
  const heights = [0, 1, 2, 3, 4, 5].map((x) => rows.filter((row) => /[A-Z#]/.test(row[x])).length);
  const shift = heights.indexOf(Math.min(...heights)) - 2;
  return [...Array(Math.abs(shift)).fill(shift < 0 ? "KeyA" : "KeyD"), ..."WQWQWQ".split("").map((letter) => `Key${letter}`), "Space"];
});

export const CHESS_MIDDLE_GAME = "chess/computer?level=8&fen=r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1_b_-_-_0_9";
const NEW_GAME = ["Escape", "KeyR", "KeyR"];

/** Starts again after each of the computer's moves, so that it is always thinking. */
export const watchChess = player((_, status) => (status.includes("White to move") ? NEW_GAME : []));
