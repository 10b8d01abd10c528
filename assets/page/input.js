// Queues the player's inputs, each with the time that it happened, for the wasm's next frame.

/**
 * @typedef {object} Input
 * @property {string} type
 * @property {number} time
 * @property {string} [text] a key's code, or a link
 * @property {string} [cause] why a file could not be read
 * @property {boolean} [flag] a key repeats, or a pointer is a finger
 * @property {Uint8Array} [bytes] a file, or what a socket has received
 * @property {number} [id] a pointer's or a socket's number, or the code of the letter that a key typed
 * @property {number} [x]
 * @property {number} [y]
 */

/** @type {Input[]} */
const inputs = [];

/** @param {Input} input */
function queueInput(input) {
  inputs.push(input);
  requestFrame();
}

/**
 * Listens on the whole page, for as long as the game runs.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => void} handler
 */
function listen(type, handler) {
  const unlessForBox = (/** @type {WindowEventMap[Type]} */ event) => isForTextBox(event) || handler(event);
  window.addEventListener(type, unlessForBox, { capture: true, passive: false, signal: running.signal });
}

/** @param {PointerEvent} event */
function onPointer(event) {
  if (event.button > 0) return;
  if (event.type === "pointerdown") moveFocus(event);
  const box = canvas.getBoundingClientRect();
  queueInput({
    type: event.type,
    time: event.timeStamp,
    flag: event.pointerType !== "mouse",
    id: event.pointerId,
    x: (event.clientX - box.left) * devicePixelRatio,
    y: (event.clientY - box.top) * devicePixelRatio,
  });
  // It may press Copy or Share, which WebKit allows only within the gesture.
  if (event.type === "pointerup") runFrameNow();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (event.ctrlKey) return;
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 16;
  queueInput({ type: "wheel", time: event.timeStamp, y: pixels * devicePixelRatio });
}

/** @param {FocusEvent} event */
function onFocusLost(event) {
  if (event.relatedTarget === canvas || event.relatedTarget === typingField) return;
  queueInput({ type: "blur", time: event.timeStamp });
}

/** A page that is hidden or closed may never get another frame, so the game pauses and saves in this one. */
function saveNow() {
  inputs.push({ type: "blur", time: performance.now() });
  runFrameNow();
}

function takeOverInput() {
  // A touch must not also zoom, select or click.
  for (const type of ["touchstart", "touchmove", "touchend"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
  listen("pointerdown", onPointer);
  listen("pointermove", onPointer);
  listen("pointerup", onPointer);
  listen("pointercancel", onPointer);
  listen("wheel", onWheel);
  listen("contextmenu", (event) => event.preventDefault());
  // Capturing hears the canvas lose focus as well as the window.
  listen("blur", onFocusLost);
  listen("pagehide", saveNow);
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
}

const inputImports = {
  quadcade_next_input() {
    const input = inputs.shift();
    return js_object(input ? { ...input, age: Math.max(0, frameTime - input.time) } : null);
  },
};
