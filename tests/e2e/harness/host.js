// A static host on this computer. It serves from a sub-path, as GitHub Pages does.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".wasm": "application/wasm" };

/** `routes` maps a file's name to `(response, bytes) => void`, which answers in the host's place. */
export async function startHost({ folder = DIST, routes = {} } = {}) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    if (!path.startsWith(SUB_PATH)) return response.writeHead(404).end();
    const name = path.slice(SUB_PATH.length) || "index.html";
    const bytes = await readFile(join(folder, name)).catch(() => null);
    if (Object.hasOwn(routes, name)) return routes[name](response, bytes);
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
