// Keeps the canvas at one texel for each physical pixel.

/** What notches and system bars cover, clockwise from the top, in physical pixels. */
let insets = [0, 0, 0, 0];
let density = devicePixelRatio;

/** @type {Record<string, (side: number) => number>} */
const surfaceImports = {
  quadcade_inset: (side) => insets[side] ?? 0,
  quadcade_density: () => density,
};

function fitCanvas() {
  density = devicePixelRatio;
  const safe = getComputedStyle(element("safe-area"));
  const paddings = [safe.paddingTop, safe.paddingRight, safe.paddingBottom, safe.paddingLeft];
  insets = paddings.map((padding) => Math.ceil(parseFloat(padding) * density));
  const box = canvas.getBoundingClientRect();
  const width = Math.max(1, Math.round(box.width * density));
  const height = Math.max(1, Math.round(box.height * density));
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
    callGame(() => wasm_exports.resize(width, height));
  }
  requestFrame();
}

/** Moving to another monitor changes the density with no resize event. */
function watchDensity() {
  fitCanvas();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
}

/** gl.js truncates the size, which blurs the picture at fractional densities. */
function takeOverSizing() {
  listen("resize", fitCanvas);
  watchDensity();
}

/** @returns {boolean} */
function hasWebGl() {
  // gl.js gets this same context later, so the options set here are the game's.
  const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (gl && !gl.getExtension("WEBGL_depth_texture")) {
    // gl.js stops with an alert for want of it, though the game never uses it.
    const getExtension = gl.getExtension.bind(gl);
    const pretend = (/** @type {string} */ name) => (name === "WEBGL_depth_texture" ? {} : getExtension(name));
    Object.assign(gl, { getExtension: pretend });
  }
  return gl !== null;
}
