// One visit to a site, in a new browser.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../tests/e2e/harness/chromium.js";
import { startHost } from "../../tests/e2e/harness/host.js";
import { recordFrames } from "./probe.mjs";

/**
 * @typedef {import("playwright-core").Page} Page
 *
 * @typedef {object} Site
 * @property {string} folder
 * @property {string} link the URL's fragment
 * @property {object} [settings] stored before the page opens
 * @property {(page: Page, milliseconds: number) => Promise<unknown>} use what the visitor does
 *
 * @typedef {object} Figures
 * @property {number} gzippedKb
 * @property {number} scriptMsPerSecond
 * @property {number} framesPerSecond
 * @property {number} scriptCpuMsPerSecond
 * @property {number} usualFrameMs
 * @property {number} longestEarlyFrameMs
 * @property {number} memoryMb
 * @property {number} slowFrameMs
 * @property {number} drawCalls
 */

export const VIEWPORT = { width: 800, height: 600 };
export const MEASURED_MS = 10_000;
/** Covers the countdown, the preparing of sound, and the browser's optimizing of the wasm. */
const WARM_UP_MS = 4500;

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 * @returns {number}
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/**
 * @param {string} folder
 * @returns {number}
 */
function gzippedBytes(folder) {
  const sizeOf = (name) => execFileSync("gzip", ["-9"], { input: readFileSync(join(folder, name)) }).length;
  return readdirSync(folder).reduce((total, name) => total + sizeOf(name), 0);
}

/**
 * @param {Page} page
 * @param {"timeTicks" | "threadTicks"} timeDomain by the clock, or only while the thread has a core
 * @returns {Promise<() => Promise<number>>} tells the milliseconds of script a second from now until then
 */
async function startScriptMeter(page, timeDomain) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain });
  async function read() {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  const before = await read();
  return async () => {
    const after = await read();
    return (1000 * (after.ScriptDuration - before.ScriptDuration)) / (after.Timestamp - before.Timestamp);
  };
}

/**
 * @param {Page} page
 * @param {Site} site
 * @returns {Promise<Omit<Figures, "gzippedKb">>}
 */
async function measureUse(page, site) {
  await site.use(page, WARM_UP_MS);
  const meters = [await startScriptMeter(page, "timeTicks"), await startScriptMeter(page, "threadTicks")];
  const start = await page.evaluate(() => performance.now());
  await site.use(page, MEASURED_MS);
  const [scriptMsPerSecond, scriptCpuMsPerSecond] = await Promise.all(meters.map((read) => read()));

  /** @type {import("./probe.mjs").Frame[]} */
  const allFrames = await page.evaluate(() => window.drawnFrames);
  const frames = allFrames.filter(({ end }) => end > start && end <= start + MEASURED_MS);
  const framesPerSecond = (1000 * frames.length) / MEASURED_MS;
  return {
    scriptMsPerSecond,
    framesPerSecond,
    scriptCpuMsPerSecond,
    usualFrameMs: quantile(frames.map((frame) => frame.scriptMs), 0.5),
    longestEarlyFrameMs: Math.max(...allFrames.slice(1).filter(({ end }) => end <= start).map((frame) => frame.scriptMs)),
    memoryMb: (await page.evaluate("wasm_memory.buffer.byteLength")) / 2 ** 20,
    slowFrameMs: quantile(frames.map((frame) => frame.scriptMs), 0.99),
    drawCalls: Math.max(...frames.map((frame) => frame.drawCalls)),
  };
}

/**
 * @template Result
 * @param {Site} site
 * @param {(page: Page) => Promise<Result>} look called once the site has drawn
 * @returns {Promise<Result>}
 */
export async function visit(site, look) {
  const browser = await launchChromium();
  const host = await startHost({ folder: site.folder });
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.addInitScript(recordFrames);
    if (site.settings) {
      const store = (/** @type {string} */ text) => location.host && localStorage.setItem("quadcade.settings", text);
      await page.addInitScript(store, JSON.stringify({ version: 1, ...site.settings }));
    }
    // A browser that has just started is still busy, which would count against the first frame.
    await sleep(1000);
    await page.goto(`${host.url}#${site.link}`);
    await page.waitForFunction(() => window.drawnFrames.some((frame) => frame.drawCalls), null, { polling: 100 });
    return await look(page);
  } finally {
    host.close();
    await browser.close();
  }
}

/**
 * @param {Site} site
 * @returns {Promise<Figures>}
 */
export async function measure(site) {
  return { gzippedKb: gzippedBytes(site.folder) / 1000, ...(await visit(site, (page) => measureUse(page, site))) };
}
