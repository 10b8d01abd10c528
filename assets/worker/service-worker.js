// Keeps one page with the wasm of its own build, and replaces the two only together.
// It names no version itself, so a stale copy of this file delays no deployment.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FOLDER = worker.registration.scope;
/** Caches belong to the origin, which other copies of the site may share. */
const CACHE = `quadcade ${FOLDER}`;
const PAGE = "index.html";
const WASM = "quadcade.wasm";
const EXTRAS = ["manifest.json", "icon-192.png", "icon-512.png", "icon-maskable.png", "apple-touch-icon.png"];
/** After this long on a poor line the kept game starts, and the download goes on for next time. */
const PATIENCE_MS = 6000;

/** @param {string} html */
const buildOf = (html) => html.match(/data-build="?([0-9a-f]{16})/)?.[1];

/** @param {string | undefined} build */
const wasmAddress = (build) => `${WASM}?build=${build}`;

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

const keptHtml = async () => (await (await kept(PAGE))?.text()) ?? "";

const keptWasm = async () => kept(wasmAddress(buildOf(await keptHtml())));

/**
 * @param {string} build
 * @returns {Promise<Response>} rejects unless the host has the whole wasm of that build
 */
async function fetchWasm(build) {
  const isOfBuild = async (/** @type {Response} */ response) => {
    const game = await WebAssembly.compile(await response.clone().arrayBuffer());
    return new TextDecoder().decode(WebAssembly.Module.customSections(game, "quadcade-build")[0]) === build;
  };
  // On a first visit the page has just downloaded it.
  const known = await fetch(WASM, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined);
  if (known && (await isOfBuild(known).catch(() => false))) return known;
  const fresh = await fetch(wasmAddress(build), { cache: "reload" });
  if (await isOfBuild(fresh)) return fresh;
  throw new Error("the wasm is from another build");
}

/**
 * The page goes in after its wasm and before the old wasm goes, so a pair is kept at every moment.
 * @param {Response} page
 * @param {Response} wasm
 * @param {string} build
 */
async function keep(page, wasm, build) {
  const cache = await caches.open(CACHE);
  await cache.put(wasmAddress(build), wasm);
  await cache.put(PAGE, page);
  for (const request of await cache.keys(WASM, { ignoreSearch: true, ignoreVary: true })) {
    if (!request.url.endsWith(build)) await cache.delete(request);
  }
}

/**
 * Asks the host for the page, and keeps it if it is new.
 * @param {RequestInfo} request
 * @returns {Promise<Response>} rejects if the host is out of reach or its deployment is not whole
 */
async function refresh(request) {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.type === "opaqueredirect") return response;
  const html = await response.clone().text();
  if (!response.ok || !html) throw new Error("the host has no page");
  const build = buildOf(html);
  // Another site has taken this address, and must not be hidden.
  if (!build) return response;
  if (!html.includes("</html>")) throw new Error("the page is cut short");
  if (html !== (await keptHtml()) || !(await keptWasm())) {
    const wasm = await fetchWasm(build);
    // A copy, since a navigation refuses a response that came by a redirect. With storage full, play goes on.
    await keep(new Response(html, response), wasm, build).catch(() => {});
  }
  return response;
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answerWithPage(event) {
  const fresh = refresh(event.request).catch(() => undefined);
  event.waitUntil(fresh);
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([fresh, tooLate])) ?? (await kept(PAGE)) ?? (await fresh) ?? fetch(event.request);
}

/**
 * @param {Request} request
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function answerWithExtra(request, name) {
  return (await fetch(request).catch(() => kept(name))) ?? Response.error();
}

worker.addEventListener("install", (event) => {
  const extras = caches.open(CACHE).then((cache) => cache.addAll(EXTRAS));
  // Whatever fails here, the next visit keeps the game.
  event.waitUntil(Promise.allSettled([refresh(PAGE), extras, worker.skipWaiting()]));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(FOLDER)) return;
  const name = request.url.slice(FOLDER.length);
  if (request.mode === "navigate") {
    if (["", PAGE].includes(name.split(/[?#]/)[0])) event.respondWith(answerWithPage(event));
  } else if (name === WASM) {
    event.respondWith(keptWasm().then((wasm) => wasm ?? fetch(request)));
  } else if (EXTRAS.includes(name)) {
    event.respondWith(answerWithExtra(request, name));
  }
});
