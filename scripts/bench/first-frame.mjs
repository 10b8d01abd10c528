// The time to a site's first frame. It varies too much for the few rounds of the other figures.

import { quantile, visit } from "./measure.mjs";

/** @typedef {import("./measure.mjs").Site} Site */

const ROUNDS = 25;

/**
 * @param {import("./measure.mjs").Page} page
 * @returns {Promise<number>} milliseconds
 */
const firstFrame = (page) => page.evaluate(() => window.drawnFrames.find((frame) => frame.drawCalls).end);

/** @param {Record<string, Site>} sites each is compared with the first */
export async function reportFirstFrames(sites) {
  /** @type {Record<string, number[]>} */
  const times = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, site] of Object.entries(sites)) (times[name] ??= []).push(await visit(site, firstFrame));
  }
  const base = quantile(Object.values(times)[0], 0.5);
  console.log(`\n| First frame of ${ROUNDS} loads, ms | Median | Middle half | Ratio |\n|---|--:|--:|--:|`);
  for (const [name, loads] of Object.entries(times)) {
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => Math.round(quantile(loads, share)));
    console.log(`| ${name} | ${median} | ${low} to ${high} | ${(median / base).toFixed(2)} |`);
  }
}
