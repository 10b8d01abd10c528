// Comes back from a lost WebGL context. miniquad can't rebuild one, so the page reloads into the saved game.

/** A page that loses its graphics this soon after a reload would reload for ever. */
const SETTLED_MS = 5000;

/** A phone takes the graphics from a hidden tab, and would take them again. */
function reloadOnceSeen() {
  if (document.hidden) document.addEventListener("visibilitychange", reloadOnceSeen, { once: true });
  else location.reload();
}

function watchGraphics() {
  const startedAt = performance.now();
  function recover() {
    saveNow();
    showFailure(say("graphics-lost"));
    if (!isReloaded() || performance.now() - startedAt > SETTLED_MS) reloadOnceSeen();
  }
  canvas.addEventListener("webglcontextlost", recover, { signal: running.signal });
}
