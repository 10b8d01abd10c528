// What the browser knows about the device and its player, and full screen.

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

let wantsFullScreen = false;

/** A browser refuses unless the player has just done something; the next input tries again. */
function applyFullScreen() {
  if (wantsFullScreen === Boolean(document.fullscreenElement)) return;
  if (!wantsFullScreen) document.exitFullscreen().catch(() => {});
  else if (document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
    document.documentElement.requestFullscreen().catch(() => {});
  }
}

function watchSystem() {
  REDUCED_MOTION.addEventListener("change", (event) => queueInput({ type: "preferences", time: event.timeStamp }));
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
    [REDUCED_MOTION.matches, matchMedia("(pointer: coarse)").matches, document.fullscreenEnabled === true][index],
  quadcade_set_full_screen(isOn) {
    wantsFullScreen = isOn !== 0;
    applyFullScreen();
  },
};
