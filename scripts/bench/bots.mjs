// What the bots cost the main thread, and their speed in the worker beside the desktop program's.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST } from "../../tests/e2e/harness/host.js";
import { measureUse, quantile, visit } from "./measure.mjs";

/** @typedef {import("./measure.mjs").Page} Page */

const ROUNDS = 3;
const SLOWDOWN = 4;
const CHESS_FEN = "r1bq1rk1/pp2ppbp/2np1np1/8/2PP4/2N2NP1/PP2PPBP/R1BQ1RK1_w_-_-_0_";

/**
 * Keeps a piece moving, and drops none, so that the round lasts.
 * @param {string[][]} seats each one's keys for left, right and a turn
 * @returns {(page: Page, milliseconds: number) => Promise<void>}
 */
const steer = (seats) => async (page, milliseconds) => {
  for (let step = 0, end = Date.now() + milliseconds; Date.now() < end; step++, await sleep(100)) {
    for (const keys of seats) await page.keyboard.press(keys[step % keys.length]);
  }
};

/**
 * Opens a new game every two seconds, in which each side makes one move.
 * @param {string} link
 * @param {string} keys
 * @returns {(page: Page, milliseconds: number) => Promise<void>}
 */
function playChess(link, keys) {
  let number = 10;
  return async (page, milliseconds) => {
    for (const end = Date.now() + milliseconds; Date.now() < end; ) {
      const over = sleep(2000);
      await page.evaluate((link) => (location.hash = link), link + CHESS_FEN + number++);
      await sleep(200);
      for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 20 });
      await over;
      const status = await page.locator("#status").textContent();
      if (!status.includes("Black played")) throw new Error(`play stopped: ${status}`);
    }
  };
}

const [LEFT, RIGHT] = [["KeyA", "KeyD", "KeyW"], ["ArrowLeft", "ArrowRight", "ArrowUp"]];
const [CHESS_FOR_TWO, CHESS_FOR_ONE] = ["chess/two-players?fen=", "chess/computer?level=8&fen="];
const WHITES_MOVE = "ArrowDown ArrowUp Enter ArrowUp Enter";

/** @type {Record<string, Omit<import("./measure.mjs").Site, "folder">[]>} two people, then the top level */
const GAMES = {
  Tetris: [
    { link: "tetris/two-players?seed=7&rounds=99", use: steer([LEFT, RIGHT]) },
    { link: "tetris/computer?seed=7&level=8&rounds=99", use: steer([LEFT]) },
  ],
  Puyo: [
    { link: "puyo/two-players?seed=7&rounds=99", use: steer([LEFT, RIGHT]) },
    { link: "puyo/computer?seed=7&level=5&rounds=99", use: steer([LEFT]) },
  ],
  Chess: [
    { link: "", use: playChess(CHESS_FOR_TWO, `${WHITES_MOVE} ArrowUp ArrowUp ArrowUp ArrowUp Enter ArrowDown Enter`) },
    { link: "", use: playChess(CHESS_FOR_ONE, WHITES_MOVE) },
  ],
};

/**
 * @param {Omit<import("./measure.mjs").Site, "folder">} site
 * @param {number} rate how many times the CPU is slowed
 */
function measure(site, rate) {
  return visit({ folder: DIST, ...site }, async (page) => {
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    return measureUse(page, site);
  });
}

/**
 * Runs in the page.
 * @param {string[]} orders
 * @returns {Promise<{ms: number, replies: string[]}>} of the second pass, since the first is compiled as it goes
 */
async function askWorker(orders) {
  const [worker, replies] = [window.thinker, []];
  let began;
  for (const text of [...orders, ...orders]) {
    if (replies.length === orders.length) began = performance.now();
    worker.postMessage(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
    const reply = await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    replies.push(btoa(String.fromCharCode(...reply)));
  }
  return { ms: performance.now() - began, replies: replies.slice(orders.length) };
}

/** Runs in the page, before its own scripts. */
function exposeWorker() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    // The music has a worker too, whose messages are objects.
    if (message instanceof Uint8Array) window.thinker = this;
    postMessage.call(this, message, ...rest);
  };
}

/**
 * Takes over the worker of a game in which the computer has moved and waits.
 * @param {string[]} orders
 */
function timeInWorker(orders) {
  async function look(/** @type {Page} */ page) {
    await page.locator("#status", { hasText: "White played" }).waitFor({ state: "attached" });
    return page.evaluate(askWorker, orders);
  }
  return visit({ folder: DIST, link: "chess/computer?side=black" }, look, (page) => page.addInitScript(exposeWorker));
}

async function reportSpeeds() {
  console.log("\n| Fixed questions | Native, ms | In the worker, ms | Share of native speed |\n|---|--:|--:|--:|");
  for (const line of execFileSync(process.env.QUADCADE, ["bench", "bots"], { encoding: "utf8" }).trim().split("\n")) {
    const { bot, ms, orders, replies } = JSON.parse(line);
    const web = await timeInWorker(orders);
    if (String(web.replies) !== String(replies)) throw new Error(`the ${bot} bot answers differently in wasm`);
    console.log(`| ${bot} | ${ms.toFixed(0)} | ${web.ms.toFixed(0)} | ${((100 * ms) / web.ms).toFixed(0)}% |`);
  }
}

async function reportMainThread() {
  console.log(`\n| Main thread | Two people, ms a second | Top level | Ratio | Longest frame at 1/${SLOWDOWN} speed, ms: two people | Top level |`);
  console.log("|---|--:|--:|--:|--:|--:|");
  for (const [name, sites] of Object.entries(GAMES)) {
    const [rounds, longest] = [[[], []], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, site] of sites.entries()) rounds[index].push((await measure(site, 1)).threadMsPerSecond);
    }
    for (const site of sites) longest.push((await measure(site, SLOWDOWN)).longestFrameMs);
    const [people, computer] = rounds.map((figures) => quantile(figures, 0.5));
    const figures = [people.toFixed(1), computer.toFixed(1), (computer / people).toFixed(2), ...longest.map((ms) => ms.toFixed(1))];
    console.log(`| ${name} | ${figures.join(" | ")} |`);
  }
}

await reportSpeeds();
await reportMainThread();
