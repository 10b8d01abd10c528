// Other builds of the site, made by renaming the real one, and routes that publish them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, RELAYS, typeOf } from "./host.js";

/** Every file of a build, by name. `digit` fills the build's name in the page and in the wasm. */
export function buildNumber(digit) {
  const read = (name) => readFileSync(join(DIST, name), "latin1").replace(RELAYS, "$1");
  const [, realName] = read("index.html").match(/data-build="(\w+)"/);
  const renamed = (name) => Buffer.from(read(name).replace(realName, String(digit).repeat(realName.length)), "latin1");
  return Object.fromEntries(readdirSync(DIST).map((name) => [name, renamed(name)]));
}

/** A build whose service worker waits for the host however long a busy machine takes. */
export function patient(files) {
  return { ...files, "service-worker.js": String(files["service-worker.js"]).replace(/PATIENCE_MS = \d+/, "$&000") };
}

/** Routes for `files`, from a host that lets everything be cached for a year. */
export function published(files, folder = "") {
  const headers = (name) => ({ "Content-Type": typeOf(name), "Cache-Control": "max-age=31536000, immutable" });
  const route = ([name, bytes]) => [folder + name, (response) => response.writeHead(200, headers(name)).end(bytes)];
  return Object.fromEntries(Object.entries(files).map(route));
}
