// Spares WebGL the calls that change nothing. The game has one shader, one texture and one way of drawing, and miniquad
// sets them all again for every picture.

/** @typedef {(first: number, second: number) => unknown} Call */

/** @type {[number, number, number, number]} */
let ground = [0, 0, 0, 1];
/** The size and the colour of the last clear. */
let cleared = "";

/**
 * macroquad sets up and clears the screen on every frame. That would lose the picture on those that draw nothing new,
 * and wake the GPU for nothing, so it is put off until the game asks.
 * @type {Record<string, (...numbers: number[]) => unknown>}
 */
const graphicsImports = {
  glBindFramebuffer() {},
  glViewport() {},
  glScissor() {},
  glClear() {},
  glClearColor: (red, green, blue) => (ground = [red, green, blue, 1]),
  quadcade_clear() {
    const { width, height } = canvas;
    const wanted = `${width} ${height} ${ground}`;
    if (cleared !== wanted) {
      cleared = wanted;
      gl.viewport(0, 0, width, height);
      gl.scissor(0, 0, width, height);
      gl.clearColor(...ground);
    }
    gl.clear(gl.COLOR_BUFFER_BIT);
  },
  // Asking whether a shader compiled waits for the GPU. One that did not will fail to link.
  glGetShaderiv: (_shader, _question, answer) => (new Int32Array(wasm_memory.buffer, answer, 1)[0] = 1),
};

/** @param {Record<string, Function>} calls gl.js's own, which are changed in place */
function skipRepeatedCalls(calls) {
  for (const name of ["glUseProgram", "glFrontFace", "glActiveTexture"]) {
    const call = calls[name];
    let last = NaN;
    calls[name] = (/** @type {number} */ value) => value !== last && call((last = value));
  }
  // A binding is never undone, since nothing relies on its being empty.
  for (const name of ["glBindBuffer", "glBindTexture"]) {
    const bind = unlessSet(/** @type {Call} */ (calls[name]));
    calls[name] = (/** @type {number} */ target, /** @type {number} */ object) => object && bind(target, object);
  }
  calls.glUniform1i = unlessSet(/** @type {Call} */ (calls.glUniform1i));
  const turn = unlessSet((feature, isOn) => (isOn ? gl.enable(feature) : gl.disable(feature)));
  calls.glEnable = (/** @type {number} */ feature) => turn(feature, 1);
  calls.glDisable = (/** @type {number} */ feature) => turn(feature, 0);
}

/**
 * @param {Call} set
 * @returns {Call} the same, but only for a value that is new to its place
 */
function unlessSet(set) {
  /** @type {Map<number, number>} */
  const values = new Map();
  return (place, value) => {
    if (values.get(place) === value) return;
    values.set(place, value);
    set(place, value);
  };
}
