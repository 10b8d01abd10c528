// Fetches the wasm that was built with this page, as plain bytes, so that the host's MIME type doesn't matter.

/** The site builder writes in the real size: Content-Length counts compressed bytes. */
const WASM_BYTES = Number("{{wasm-bytes}}");
const BUILD = document.documentElement.dataset.build;

/**
 * @param {string} address
 * @returns {Promise<ArrayBuffer>}
 */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push({ start: received, part: chunk.value });
    received += chunk.value.length;
    showProgress(received / WASM_BYTES);
  }
  // A Blob would join them too, but by way of another process.
  const bytes = new Uint8Array(received);
  for (const { start, part } of chunks) bytes.set(part, start);
  return bytes.buffer;
}

/**
 * @param {string} address
 * @returns {Promise<WebAssembly.Module | void>}
 */
async function compileFrom(address) {
  let bytes;
  try {
    bytes = await download(address);
  } catch (error) {
    const cause = location.protocol === "file:" ? say("opened-as-file") : error;
    return showFailure(`${say("not-loaded")}\n\n${cause}`);
  }
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    return showFailure(`${say("damaged")}\n\n${error}`);
  }
}

/** @returns {boolean} also if the browser can't tell, since that decides against reloading */
function isReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return !visit || visit.type === "reload";
}

/** @returns {Promise<WebAssembly.Module | void>} nothing if it failed, which the page then says */
async function loadGame() {
  // The second address gets past a cache on the way that still holds the last build.
  for (const address of ["quadcade.wasm", `quadcade.wasm?build=${BUILD}`]) {
    const game = await compileFrom(address);
    if (!game) return;
    const [build] = WebAssembly.Module.customSections(game, "quadcade-build");
    if (new TextDecoder().decode(build) === BUILD) return game;
  }
  // The page itself may be the stale one. A reload fetches it anew, and is tried once.
  if (!isReloaded()) return location.reload();
  showFailure(say("versions"));
}
