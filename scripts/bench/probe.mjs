/**
 * @typedef {object} Frame
 * @property {number} end milliseconds since the page was asked for
 * @property {number} scriptMs
 * @property {number} drawCalls
 */

/** Runs in a page before its own scripts, and lists each {@link Frame} in `window.drawnFrames`. */
export function recordFrames() {
  /** @type {Frame[]} */
  const drawnFrames = [];
  Object.assign(window, { drawnFrames });

  let drawCalls = 0;
  /**
   * @param {object} owner
   * @param {string} name
   */
  function countCalls(owner, name) {
    const draw = owner[name];
    owner[name] = function (...parameters) {
      drawCalls += 1;
      return draw.apply(this, parameters);
    };
  }
  // gl.js draws through this extension, whose class a script can't name.
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "ANGLE_instanced_arrays" && !Object.hasOwn(extension, "drawElementsInstancedANGLE")) {
      countCalls(extension, "drawElementsInstancedANGLE");
    }
    return extension;
  };
  countCalls(WebGLRenderingContext.prototype, "drawElements");
  countCalls(WebGLRenderingContext.prototype, "drawArrays");

  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      drawCalls = 0;
      const start = performance.now();
      callback(time);
      const end = performance.now();
      drawnFrames.push({ end, scriptMs: end - start, drawCalls });
    });
}
