// What the page shows in place of the game: progress while it loads, or why it can't run.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Aborts when the game can no longer run, which takes its listeners off the page. */
const running = new AbortController();

/** @param {number} share from 0 to 1 */
function showProgress(share) {
  /** @type {HTMLProgressElement} */ (element("progress")).value = share;
}

function showGame() {
  element("cover").hidden = !running.signal.aborted;
}

/**
 * Only the first failure shows: later ones are its consequences.
 * @param {string} message
 */
function showFailure(message) {
  if (running.signal.aborted) return;
  running.abort();
  element("glcanvas").hidden = true;
  element("progress").hidden = true;
  element("cover").hidden = false;
  element("message").textContent = message;
  element("status").textContent = message;
  element("board").textContent = "";
}

/** @param {unknown} cause */
function showCrash(cause) {
  showFailure(`${say("crash")}\n\n${cause}`);
}
