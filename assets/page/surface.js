// Keeps the canvas at one texel for each physical pixel.

import { element } from "./cover.js";
import { listen, requestFrame } from "./input.js";

/** What notches and system bars cover, clockwise from the top, in physical pixels. */
let insets = [0, 0, 0, 0];

/** @type {[number, number, number, number]} */
let ground = [0, 0, 0, 1];

/**
 * macroquad sets up and clears the screen on every frame. That would lose the picture on those that draw nothing new,
 * and wake the GPU for nothing, so it is put off until the game asks.
 * @type {Record<string, (...numbers: number[]) => unknown>}
 */
export const surfaceImports = {
  quadcade_inset: (side) => insets[side] ?? 0,
  glBindFramebuffer() {},
  glViewport() {},
  glScissor() {},
  glClear() {},
  glClearColor: (red, green, blue) => (ground = [red, green, blue, 1]),
  quadcade_clear() {
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.scissor(0, 0, canvas.width, canvas.height);
    gl.clearColor(...ground);
    gl.clear(gl.COLOR_BUFFER_BIT);
  },
};

function fitCanvas() {
  const safe = getComputedStyle(element("safe-area"));
  const paddings = [safe.paddingTop, safe.paddingRight, safe.paddingBottom, safe.paddingLeft];
  insets = paddings.map((padding) => Math.ceil(parseFloat(padding) * devicePixelRatio));
  const box = canvas.getBoundingClientRect();
  const width = Math.max(1, Math.round(box.width * devicePixelRatio));
  const height = Math.max(1, Math.round(box.height * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
    wasm_exports.resize(width, height);
  }
  requestFrame();
}

/** Moving to another monitor changes the density with no resize event. */
function watchDensity() {
  fitCanvas();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
}

/** gl.js truncates the size, which blurs the picture at fractional densities. */
export function takeOverSizing() {
  listen("resize", fitCanvas);
  watchDensity();
}

/** @returns {boolean} */
export function hasWebGl() {
  // gl.js gets this same context later, so the options set here are the game's.
  return canvas.getContext("webgl", { alpha: false, antialias: false, depth: false }) !== null;
}
