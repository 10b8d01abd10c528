// Runs the game's frames, each when it is asked for. Calls into the browser are most of a frame's cost, so they are few.

/** A timer can be late, and a frame that is early only asks for the next. */
const TIMER_LEAD_MS = 8;

/** When the game last read the clock, which it does as a frame starts. */
let frameTime = 0;
let frameTimer = 0;
let isFrameDue = false;

/**
 * Only what the game itself throws stops it. A listener for errors would hear the host's scripts too.
 * @param {() => void} call
 */
function callGame(call) {
  try {
    call();
  } catch (error) {
    showCrash(error);
  }
}

function runFrameNow() {
  callGame(() => wasm_exports.frame());
}

function runFrame() {
  isFrameDue = false;
  runFrameNow();
}

function requestFrame() {
  if (isFrameDue || running.signal.aborted) return;
  isFrameDue = true;
  requestAnimationFrame(runFrame);
}

const frameImports = {
  // gl.js would add its own handlers here, which swallow Tab, F5 and Alt+Left.
  run_animation_loop: requestFrame,
  sapp_schedule_update: requestFrame,
  /** @param {number} delay milliseconds from the start of this frame */
  quadcade_request_frame(delay) {
    if (frameTimer) clearTimeout(frameTimer);
    frameTimer = 0;
    if (delay < 4 * TIMER_LEAD_MS) requestFrame();
    else frameTimer = setTimeout(requestFrame, frameTime + delay - TIMER_LEAD_MS - performance.now());
  },
  quadcade_now: () => (frameTime = performance.now()),
  // macroquad loops once for each sixtieth of a second that this clock jumps, so it must be steady.
  now: () => frameTime / 1000,
};
