// A static host on this computer. It serves from a sub-path, as GitHub Pages does.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const SUB_PATH = "/some/where/";
export const RELAYS = /(<meta name="quadcade-relays" content=")[^"]*/;
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export const typeOf = (name) => TYPES[extname(name)] ?? "application/octet-stream";

/**
 * `routes` maps a file's name to `(response, bytes, request) => void`, which answers in the host's place.
 * `relays` takes the place of the page's brokers, so that no test can reach a public one.
 * A test may change the host's `routes` and `relays` as it runs, or set its `isDown`.
 */
export async function startHost({ folder = DIST, routes = {}, relays = [] } = {}) {
  const server = createServer(async (request, response) => {
    if (host.isDown) return response.destroy();
    const path = new URL(request.url, "http://host").pathname;
    if (!path.startsWith(SUB_PATH)) return response.writeHead(404).end();
    const name = path.replace(/\/$/, "/index.html").slice(SUB_PATH.length);
    host.requested.push(name);
    let bytes = await readFile(join(folder, name)).catch(() => null);
    if (bytes && name === "index.html") bytes = Buffer.from(String(bytes).replace(RELAYS, `$1${host.relays.join(" ")}`));
    if (Object.hasOwn(host.routes, name)) return host.routes[name](response, bytes, request);
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": typeOf(name) }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    routes,
    relays,
    isDown: false,
    requested: [],
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
