// Turns gamepads into keys such as `Pad1South`. src/platform/native/gamepad does the same on the desktop.

/**
 * @typedef {object} Pad
 * @property {number} number the lowest that was free when it came, so that no player's changes
 * @property {string[]} held
 * @property {string} stick its direction, or ""
 * @property {string} repeating the last direction pressed, while it is held
 * @property {number} repeatsAt
 * @property {number[]} [rest] with no standard mapping, where its axes were when it came
 */

/** In the order of the standard mapping. The triggers are the shoulders again, and the sticks' clicks nothing. */
const PAD_BUTTONS = "South East West North L1 R1 L1 R1 Select Start   Up Down Left Right".split(" ");
const PAD_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 100;

const DEAD_ZONE = 0.5;
/** Added to the direction that the stick already has, so that it doesn't flutter at an edge. */
const STICK_GRIP = 0.2;
/** Taken from up and down, so that a sloppy diagonal moves a piece and doesn't drop it. */
const SIDEWAYS_BIAS = 0.1;

/** @type {Map<number, Pad>} by the browser's index */
const pads = new Map();
let padsChanged = false;
let padPoll = 0;

/** @returns {Map<number, Gamepad>} */
function connectedGamepads() {
  const connected = new Map();
  try {
    Array.from(navigator.getGamepads()).forEach((gamepad, index) => {
      if (gamepad && gamepad.connected !== false) connected.set(index, gamepad);
    });
  } catch {
    // The browser has no gamepads, or keeps them from this page.
  }
  return connected;
}

/**
 * @param {readonly number[]} axes
 * @param {string} former
 * @returns {string}
 */
function stickDirection([x = 0, y = 0], former) {
  const pushes = { Left: -x, Right: x, Down: y - SIDEWAYS_BIAS, StickUp: -y - SIDEWAYS_BIAS };
  let [direction, strongest] = ["", DEAD_ZONE];
  for (const [name, push] of Object.entries(pushes)) {
    const strength = push + (name === former ? STICK_GRIP : 0);
    if (strength > strongest) [direction, strongest] = [name, strength];
  }
  return direction;
}

/**
 * A trigger rests at one end. A cross may be one axis, which rests out of range and has eight values.
 * @param {readonly number[]} axes
 * @param {number[]} rest
 * @returns {string[]}
 */
function pushedAxes(axes, rest) {
  return axes.flatMap((value, number) => {
    if (Math.abs(value) > 1.1) rest[number] = value;
    if (Math.abs(value - rest[number]) < 0.25) return [];
    if (Math.abs(rest[number]) > 1.1) return [`#a${number}h${Math.round((value + 1) * 3.5)}`];
    return Math.abs(value) > DEAD_ZONE ? [`#a${number}${value < 0 ? "-" : "+"}`] : [];
  });
}

/**
 * @param {Pad} pad
 * @param {string[]} held
 * @param {number} time
 */
function holdButtons(pad, held, time) {
  const send = (/** @type {string} */ type, /** @type {string} */ name, flag = false) => {
    queueInput({ type, time, text: `Pad${pad.number}${name}`, flag });
    padsChanged = true;
  };
  for (const name of pad.held.filter((name) => !held.includes(name))) send("keyup", name);
  for (const name of held.filter((name) => !pad.held.includes(name))) {
    send("keydown", name);
    if (/Left|Right|Up|Down|#a/.test(name)) [pad.repeating, pad.repeatsAt] = [name, time + FIRST_REPEAT_MS];
  }
  if (held.includes(pad.repeating) && time >= pad.repeatsAt) {
    send("keydown", pad.repeating, true);
    pad.repeatsAt = time + REPEAT_MS;
  }
  pad.held = held;
}

function readGamepads() {
  const [connected, time] = [connectedGamepads(), performance.now()];
  for (const [index, pad] of pads) {
    if (connected.has(index)) continue;
    pads.delete(index);
    holdButtons(pad, [], time);
    queueInput({ type: "blur", time });
  }
  for (const [index, { axes, buttons, id, mapping }] of connected) {
    const pad = pads.get(index) ?? newPad();
    if (!pad) continue;
    pads.set(index, pad);
    if (mapping !== "standard") {
      if (!pad.rest) queueInput({ type: "unmappedpad", time, id: pad.number, text: wellFormed(id) });
      pad.rest ??= [...axes];
      const pressed = buttons.flatMap((button, number) => (button.pressed ? [`#b${number}`] : []));
      holdButtons(pad, [...pressed, ...pushedAxes(axes, pad.rest)], time);
      continue;
    }
    pad.stick = stickDirection(axes, pad.stick);
    const pressed = PAD_BUTTONS.filter((_, button) => buttons[button]?.pressed);
    holdButtons(pad, [...new Set([...pressed, pad.stick])].filter(Boolean), time);
  }
}

/** @returns {Pad | undefined} */
function newPad() {
  const number = PAD_NUMBERS.find((number) => [...pads.values()].every((pad) => pad.number !== number));
  return number ? { number, held: [], stick: "", repeating: "", repeatsAt: 0 } : undefined;
}

/** Runs on every frame of the browser's while a pad is connected, whether or not the game draws. */
function pollGamepads() {
  if (running.signal.aborted) return;
  padsChanged = false;
  readGamepads();
  if (pads.size) padPoll = requestAnimationFrame(pollGamepads);
  // A frame that is asked for from within a frame comes one late.
  if (padsChanged) runFrameNow();
}

function watchGamepads() {
  const pollSoon = () => {
    cancelAnimationFrame(padPoll);
    padPoll = requestAnimationFrame(pollGamepads);
  };
  listen("gamepadconnected", pollSoon);
  // One may have been connected while the game was loading.
  pollSoon();
}

const gamepadImports = {
  /** The game's frame can come ahead of the poll, and must not miss a press for that. */
  quadcade_read_gamepads: () => pads.size && readGamepads(),
};
