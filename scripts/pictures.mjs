// Takes the manual's screenshots from the real game: those that the arguments name, or else all.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startBroker } from "../tests/e2e/harness/broker.js";
import { launchChromium } from "../tests/e2e/harness/chromium.js";
import { ROOT, startHost } from "../tests/e2e/harness/host.js";
import { playTetris } from "./bench/players.mjs";

const T_SPIN_OPENER =
  "v115@vhHRQYhACQGDEkoo2Ahoo2ATjTeEFb0sDPM98AQ+brDFbEwCOAAAAKpBTtBvsBUmBGhBFqQEBTX/dEFbEmDy3tTASY91Dloo2AUow2BFbEcEoIpTASY1hESG98Awt2TASo0JEFb0sDPM98Awx88AQWrhECDtxAAAA";
/** A word for each pair of the seed `7-1`: the keys that steer it into a chain. */
const PUYO_OPENING = "QDDD WWDDD WWDD DDD WWDDD WWDDD QDD Q Q QDD AA W QDD W WD AA Q QA Q QA";
const FILM_STEP_SECONDS = 0.06;
const PUYO_STAIRS = "2s81jx1jx1jx";
const ITALIAN_GAME = "e4,e5,Nf3,Nc6,Bc4,Bc5,c3,Nf6,d3,d6,O-O,O-O,Re1,a6,Bb3,Ba7,h3,h6,Nbd2,Be6,Nf1,Bxb3,Qxb3,Qd7";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** @type {Device} */
const DESKTOP = { viewport: { width: 1120, height: 630 } };
/** @type {Device} */
const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/**
 * @param {string} name
 * @returns {string}
 */
const replay = (name) => readFileSync(join(ROOT, "tests/fixtures/replays-v1", `${name}.txt`), "utf8").trim();

/**
 * Presses each key, and waits for what it sets moving to come to rest.
 * @param {Page} page
 * @param {string[]} keys
 */
async function press(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await sleep(400);
  }
}

/** @param {Page} page */
async function review(page) {
  for (const key of [...Array(4).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
  await page.waitForFunction(() => document.getElementById("status").textContent.includes("fault 1"));
}

/** @param {Page} page */
async function buildChain(page) {
  const pairFalls = () => page.waitForFunction(() => /[a-z]/.test(document.getElementById("board").textContent));
  for (const word of PUYO_OPENING.split(" ")) {
    await pairFalls();
    for (const letter of word) await page.keyboard.press(`Key${letter}`);
    await press(page, ["Space"]);
  }
  await pairFalls();
  await sleep(700);
}

/**
 * The game shows the controls of whatever was used last, so a touch ends the play.
 * @param {Page} page
 */
async function playOnPhone(page) {
  await playTetris(page, 14_000);
  await page.touchscreen.tap(195, 300);
  await sleep(1500);
}

/**
 * Adds three computer seats, and plays them.
 * @param {Page} page
 */
async function playInRoom(page) {
  await page.waitForFunction(() => document.getElementById("status").textContent.includes("1 player"));
  await press(page, [...Array(3).fill("ArrowDown"), ...Array(3).fill("Enter"), ...Array(6).fill("ArrowUp"), "Enter"]);
  await sleep(3000);
  await playTetris(page, 24_000);
}

/**
 * Plays, and makes an animation of the last seconds with ImageMagick.
 * @param {Page} page
 * @param {string} file
 */
async function film(page, file) {
  await playTetris(page, 6000);
  const folder = mkdtempSync(join(tmpdir(), "quadcade-film-"));
  const camera = await page.context().newCDPSession(page);
  /** @type {string[]} */
  const frames = [];
  let last = 0;
  camera.on("Page.screencastFrame", ({ data, sessionId, metadata: { timestamp = 0 } }) => {
    camera.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
    if (timestamp - last < FILM_STEP_SECONDS) return;
    const path = join(folder, `${frames.length}.png`);
    writeFileSync(path, data, "base64");
    frames.push("-delay", String(Math.round(100 * (last ? timestamp - last : FILM_STEP_SECONDS))), path);
    last = timestamp;
  });
  await camera.send("Page.startScreencast", { format: "png" });
  await playTetris(page, 7000);
  await camera.detach();
  execFileSync("convert", [...frames, "+dither", "+remap", "-layers", "Optimize", file]);
  rmSync(folder, { recursive: true });
}

/** @type {[name: string, link: string, use: (page: Page) => Promise<unknown>, device?: Device][]} */
const PICTURES = [
  ["tetris", "tetris/marathon?seed=7", (page) => playTetris(page, 14_000)],
  ["versus", "tetris/computer?seed=7&level=5", (page) => playTetris(page, 11_000)],
  ["room", "tetris/online?seed=7", playInRoom],
  ["race", replay("tetris-sprint").replace("replay/", "race/"), (page) => playTetris(page, 19_000)],
  ["review", replay("tetris-daily"), review],
  ["practice", `tetris/practice?page=7&fumen=${T_SPIN_OPENER}`, () => sleep(500)],
  ["lesson", "tetris/learn?lesson=spin-double", (page) => press(page, ["KeyH"])],
  ["phone", "tetris/marathon?seed=7", playOnPhone, PHONE],
  ["languages", "tetris/learn?lesson=spin-double", () => sleep(2000), { ...PHONE, locale: "ja" }],
  ["puyo", "puyo/computer?seed=7-1&level=5", buildChain],
  ["chain", `puyo/practice?seed=7&field=${PUYO_STAIRS}`, (page) => press(page, ["KeyA", "KeyA"])],
  ["chess", `chess/computer?level=4&clock=10&moves=${ITALIAN_GAME}`, (page) => press(page, ["ArrowRight", "ArrowUp", "Enter"])],
  ["tictactoe", "tictactoe/two-players", (page) => press(page, ["Digit1", "Digit5", "Digit9", "Digit3", "Digit7"])],
];

const wanted = process.argv.slice(2);
/** @type {(() => Promise<void>)[]} */
const chores = [];
const broker = await startBroker({ after: (/** @type {() => Promise<void>} */ chore) => chores.push(chore) });
const host = await startHost({ relays: [broker.url] });
const browser = await launchChromium();
try {
  for (const [name, link, use, device = DESKTOP] of PICTURES) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const page = await browser.newPage(device);
    await page.goto(`${host.url}#${link}`);
    await page.waitForFunction(() => document.getElementById("status").textContent);
    await use(page);
    await page.screenshot({ path: join(ROOT, "docs/pictures", `${name}.png`) });
    await page.close();
  }
  if (wanted.length === 0 || wanted.includes("play")) {
    const page = await browser.newPage({ viewport: { width: 800, height: 520 } });
    await page.goto(`${host.url}#tetris/computer?seed=7&level=5`);
    await page.waitForFunction(() => document.getElementById("status").textContent);
    await film(page, join(ROOT, "docs/pictures/play.gif"));
  }
} finally {
  await browser.close();
  host.close();
  for (const chore of chores) await chore();
}
