// What the browser knows about the device and its player, and full screen.

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const TOUCH_FIRST = matchMedia("(pointer: coarse)");
/** Long enough to feel, and over before the next tap. */
const VIBRATION_MS = 10;

let wantsFullScreen = false;

/** A browser refuses unless the player has just done something; the next input tries again. */
function applyFullScreen() {
  if (wantsFullScreen === Boolean(document.fullscreenElement)) return;
  if (!wantsFullScreen) document.exitFullscreen().catch(() => {});
  else if (document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
    document.documentElement.requestFullscreen().catch(() => {});
  }
}

/** A desktop has the function, but no motor. */
const canVibrate = () => "vibrate" in navigator && navigator.maxTouchPoints > 0;

function watchSystem() {
  REDUCED_MOTION.addEventListener("change", () => queueText("preferences"));
  listen("languagechange", () => queueText("preferences"));
  listen("keyup", applyFullScreen);
  listen("pointerup", applyFullScreen);
  document.addEventListener("fullscreenchange", (event) => {
    if (document.fullscreenElement || !wantsFullScreen) return;
    wantsFullScreen = false;
    queueInput({ type: "leftfullscreen", time: event.timeStamp });
  });
}

/** @type {Record<string, (value: number) => unknown>} */
const systemImports = {
  quadcade_preference: (index) =>
    [REDUCED_MOTION.matches, TOUCH_FIRST.matches, document.fullscreenEnabled === true, canVibrate()][index],
  quadcade_vibrate: () => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate(VIBRATION_MS),
  quadcade_set_full_screen(isOn) {
    wantsFullScreen = isOn !== 0;
    applyFullScreen();
  },
};
