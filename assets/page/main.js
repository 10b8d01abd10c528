// Loads the wasm and starts it. gl.js has a loader too, but each of its failures is a blank page.

/** A module whose only content is the type of a function that takes a vector. */
const SIMD_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

/** @type {Record<string, (first: number, second: number) => unknown>} */
const pageImports = {
  quadcade_unix_millis: () => Date.now(),
  quadcade_random: () => Math.random(),
  quadcade_utc_offset: () => -new Date().getTimezoneOffset(),
  quadcade_panic: (message) => showCrash(consume_js_object(message)),
  quadcade_set_text: (id, text) => (element(consume_js_object(id)).textContent = consume_js_object(text)),
  // macroquad releases the pointer lock on every frame, though the game never takes it.
  sapp_set_cursor_grab() {},
};

/** gl.js goes on calling the game, which would fail again or write over the failure's message. */
function silenceGame() {
  wasm_exports = new Proxy(/** @type {GameExports} */ ({}), { get: () => () => {} });
}

async function start() {
  followBrowserLanguage();
  if (typeof WebAssembly === "undefined") {
    return showFailure(say("needs-wasm"));
  }
  if (!WebAssembly.validate(SIMD_PROBE)) {
    return showFailure(say("needs-simd"));
  }
  // Making the context is slow, and the wasm can be on its way meanwhile.
  const [loading, largeDocuments] = [loadGame(), loadLargeDocuments()];
  if (!hasWebGl()) {
    return showFailure(say("needs-webgl"));
  }
  const game = await loading;
  if (!game) return;
  await largeDocuments;
  compiledGame = game;

  register_plugins(plugins);
  Object.assign(importObject.env, addressImports, inputImports, gamepadImports, clipboardImports, soundImports);
  Object.assign(importObject.env, pageImports, fileImports, storageImports, surfaceImports, systemImports);
  Object.assign(importObject.env, frameImports, keyImports, musicImports, socketImports, workerImports);
  Object.assign(importObject.env, languageImports, typingImports);
  const { exports } = await WebAssembly.instantiate(game, importObject);
  wasm_exports = /** @type {GameExports} */ (/** @type {unknown} */ (exports));
  wasm_memory = wasm_exports.memory;

  running.signal.addEventListener("abort", silenceGame);
  watchGraphics();
  wasm_exports.main();
  takeOverInput();
  watchKeys();
  watchTyping();
  watchAddress();
  takeOverSizing();
  watchSystem();
  watchClipboard();
  watchFiles();
  listenForSound();
  watchGamepads();
  showGame();
  offerOffline();
}

start().catch(showCrash);
