// One visit to a site, in a new browser.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../../tests/e2e/harness/chromium.js";
import { startHost, typeOf } from "../../tests/e2e/harness/host.js";
import { recordFrames } from "./probe.mjs";

/**
 * @typedef {import("playwright-core").Page} Page
 *
 * @typedef {object} Site
 * @property {string} folder
 * @property {string} link the URL's fragment
 * @property {(page: Page, milliseconds: number) => Promise<unknown>} use what the visitor does
 *
 * @typedef {object} Figures
 * @property {number} gzippedKb
 * @property {number} threadMsPerSecond
 * @property {number} scriptMsPerSecond
 * @property {number} threadMsPerFrame
 * @property {number} framesPerSecond
 * @property {number} slowFrameMs
 * @property {number} longestFrameMs
 * @property {number} memoryMb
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
 * @returns {[name: string, bytes: Buffer][]}
 */
function gzippedFiles(folder) {
  return readdirSync(folder).map((name) => [name, gzipSync(readFileSync(join(folder, name)))]);
}

/**
 * A host that compresses what it sends, as GitHub Pages does.
 * @param {string} folder
 */
function startGzipHost(folder) {
  const routes = gzippedFiles(folder).map(([name, bytes]) => [
    name,
    (response) => response.writeHead(200, { "Content-Type": typeOf(name), "Content-Encoding": "gzip" }).end(bytes),
  ]);
  return startHost({ folder, routes: Object.fromEntries(routes) });
}

/**
 * Counts only the time for which the main thread has a core, since software drawing competes with it.
 * @param {Page} page
 * @returns {Promise<() => Promise<number[]>>} tells its milliseconds a second from now: all of them, and the script's
 */
async function startCpuMeter(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function read() {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  const before = await read();
  return async () => {
    const after = await read();
    const spent = (name) => after[name] - before[name];
    return ["ThreadTime", "ScriptDuration"].map((name) => (1000 * spent(name)) / spent("Timestamp"));
  };
}

/**
 * @param {Page} page
 * @param {Site} site
 * @returns {Promise<Omit<Figures, "gzippedKb">>}
 */
export async function measureUse(page, site) {
  await site.use(page, WARM_UP_MS);
  const readMeter = await startCpuMeter(page);
  const start = await page.evaluate(() => performance.now());
  await site.use(page, MEASURED_MS);
  const [threadMsPerSecond, scriptMsPerSecond] = await readMeter();

  /** @type {import("./probe.mjs").Frame[]} */
  const allFrames = await page.evaluate(() => window.drawnFrames);
  const frames = allFrames.filter(({ end }) => end > start && end <= start + MEASURED_MS);
  const framesPerSecond = (1000 * frames.length) / MEASURED_MS;
  return {
    threadMsPerSecond,
    scriptMsPerSecond,
    threadMsPerFrame: threadMsPerSecond / framesPerSecond,
    framesPerSecond,
    slowFrameMs: quantile(frames.map((frame) => frame.scriptMs), 0.99),
    longestFrameMs: quantile(frames.map((frame) => frame.scriptMs), 1),
    memoryMb: (await page.evaluate("wasm_memory.buffer.byteLength")) / 2 ** 20,
  };
}

/**
 * @template Result
 * @param {Site} site
 * @param {(page: Page) => Promise<Result>} look called once the site has drawn
 * @param {(page: Page) => Promise<void>} [prepare] called before the site is asked for
 * @returns {Promise<Result>}
 */
export async function visit(site, look, prepare) {
  const browser = await launchChromium();
  const host = await startGzipHost(site.folder);
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.addInitScript(recordFrames);
    await prepare?.(page);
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
  const gzippedKb = gzippedFiles(site.folder).reduce((total, [, bytes]) => total + bytes.length, 0) / 1000;
  return { gzippedKb, ...(await visit(site, (page) => measureUse(page, site))) };
}
