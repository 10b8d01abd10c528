// The time to a site's first frame on a slow line, with nothing cached.

import { quantile, visit } from "./measure.mjs";

/** @typedef {import("./measure.mjs").Site} Site */

const LOADS = 11;
const MBIT_PER_SECOND = 10;
const ROUND_TRIP_MS = 40;

/** @param {import("./measure.mjs").Page} page */
async function slowDown(page) {
  const devTools = await page.context().newCDPSession(page);
  const bytesPerSecond = (MBIT_PER_SECOND * 1e6) / 8;
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
}

/**
 * @param {import("./measure.mjs").Page} page
 * @returns {Promise<number>} milliseconds
 */
const firstFrame = (page) => page.evaluate(() => window.drawnFrames.find((frame) => frame.drawCalls).end);

/** @param {Record<string, Site>} sites each is compared with the first */
export async function reportFirstFrames(sites) {
  /** @type {Record<string, number[]>} */
  const times = {};
  for (let load = 0; load < LOADS; load++) {
    for (const [name, site] of Object.entries(sites)) (times[name] ??= []).push(await visit(site, firstFrame, slowDown));
  }
  const base = quantile(Object.values(times)[0], 0.5);
  console.log(`\n${LOADS} loads at ${MBIT_PER_SECOND} Mbit/s with a round trip of ${ROUND_TRIP_MS} ms.\n`);
  console.log("| First frame, ms | Median | Slowest | Ratio |\n|---|--:|--:|--:|");
  for (const [name, loads] of Object.entries(times)) {
    const [median, slowest] = [0.5, 1].map((share) => Math.round(quantile(loads, share)));
    console.log(`| ${name} | ${median} | ${slowest} | ${(median / base).toFixed(2)} |`);
  }
}
