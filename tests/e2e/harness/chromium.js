import { chromium } from "playwright-core";

/**
 * Starts the browser that CHROMIUM names; scripts/web sets that from PATH.
 * @param {string[]} [flags]
 * @param {string} [executablePath] another build of Chromium
 */
export function launchChromium(flags = [], executablePath = process.env.CHROMIUM) {
  if (!executablePath) throw new Error("CHROMIUM is not set: use scripts/web, or set it to the browser's path");
  // Software drawing is the same everywhere, and asked for by name it logs no driver warnings.
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--disable-quic", ...flags] });
}
