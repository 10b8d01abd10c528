// Compares the time to a linked game's first frame with the sound on and off.

import { launchChromium } from "../../tests/e2e/harness/chromium.js";
import { startHost } from "../../tests/e2e/harness/host.js";
import { quantile, VIEWPORT } from "./measure.mjs";
import { recordFrames } from "./probe.mjs";

const ROUNDS = 25;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {boolean} hasSound
 * @returns {Promise<number>} milliseconds
 */
async function firstFrame(browser, url, hasSound) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const settings = JSON.stringify({ version: 1, music: hasSound, effects: hasSound });
  await page.addInitScript((text) => location.host && localStorage.setItem("quadcade.settings", text), settings);
  await page.addInitScript(recordFrames);
  await page.goto(`${url}#tetris/marathon`);
  const drawn = await page.waitForFunction(() => window.drawnFrames.find((frame) => frame.drawCalls), null, { polling: 100 });
  const { end } = await drawn.jsonValue();
  await page.close();
  return end;
}

const host = await startHost();
const browser = await launchChromium();
try {
  /** @type {number[][]} */
  const [on, off] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    on.push(await firstFrame(browser, host.url, true));
    off.push(await firstFrame(browser, host.url, false));
  }
  const [withSound, without] = [on, off].map((times) => quantile(times, 0.5));
  const ratio = (withSound / without).toFixed(2);
  console.log(`\nFirst frame, median of ${ROUNDS}: ${withSound.toFixed(0)} ms with sound, ${without.toFixed(0)} without (${ratio})`);
} finally {
  await browser.close();
  host.close();
}
