// Takes the manual's screenshots from the real game.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../tests/e2e/harness/chromium.js";
import { ROOT, startHost } from "../tests/e2e/harness/host.js";
import { playTetris } from "./bench/players.mjs";

const T_SPIN_OPENER =
  "v115@vhHRQYhACQGDEkoo2Ahoo2ATjTeEFb0sDPM98AQ+brDFbEwCOAAAAKpBTtBvsBUmBGhBFqQEBTX/dEFbEmDy3tTASY91Dloo2AUow2BFbEcEoIpTASY1hESG98Awt2TASo0JEFb0sDPM98Awx88AQWrhECDtxAAAA";

/**
 * @param {string} name
 * @returns {string}
 */
const replay = (name) => readFileSync(join(ROOT, "tests/fixtures/replays-v1", `${name}.txt`), "utf8").trim();

/** @param {import("playwright-core").Page} page */
async function review(page) {
  for (const key of [...Array(4).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
  await page.waitForFunction(() => document.getElementById("status").textContent.includes("fault 1"));
}

/** @type {[name: string, link: string, use: (page: import("playwright-core").Page) => Promise<unknown>][]} */
const PICTURES = [
  ["menu", "", () => sleep(500)],
  ["tetris", "tetris/marathon?seed=7", (page) => playTetris(page, 14_000)],
  ["versus", "tetris/computer?seed=7&level=5", (page) => playTetris(page, 24_000)],
  ["race", replay("tetris-sprint").replace("replay/", "race/"), (page) => playTetris(page, 19_000)],
  ["review", replay("tetris-daily"), review],
  ["practice", `tetris/practice?page=7&fumen=${T_SPIN_OPENER}`, () => sleep(500)],
];

const host = await startHost();
const browser = await launchChromium();
try {
  for (const [name, link, use] of PICTURES) {
    const page = await browser.newPage({ viewport: { width: 1120, height: 630 } });
    await page.goto(`${host.url}#${link}`);
    await page.waitForFunction(() => document.getElementById("status").textContent);
    await use(page);
    await page.screenshot({ path: join(ROOT, "docs/pictures", `${name}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
  host.close();
}
