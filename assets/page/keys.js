// Keys go by their places. The game is also told what is printed on them.

/** Keys that stay the browser's, as does anything pressed with Alt. */
const BROWSER_KEYS = /^(Tab|F\d+|Alt.*|Meta.*|Browser.*|Media.*|Audio.*|PrintScreen|ContextMenu|Unidentified|)$/;

let isControlClaimed = false;

/** @type {Map<string, string>} */
const toldLetters = new Map();

/** @param {[string, string][]} letters keys, each with what it types */
function tellLetters(letters) {
  const news = letters.filter(([code, letter]) => /^\P{Surrogate}$/u.test(letter) && toldLetters.get(code) !== letter);
  for (const [code, letter] of news) toldLetters.set(code, letter);
  if (news.length) queueInput({ type: "letters", time: performance.now(), text: JSON.stringify(news) });
}

/** Only Chromium has the map, and not in another site's frame. Elsewhere each key tells of itself. */
async function readLayout() {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => {});
  if (layout) tellLetters([...layout]);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, timeStamp: time } = event;
  // A phone's keyboard has no places.
  const code = event.code || (key === "Enter" ? key : "");
  if (BROWSER_KEYS.test(code) || event.altKey || isForTypingField(event)) return;
  if (!event.shiftKey) tellLetters([[code, key]]);
  const hasCommandKey = (event.ctrlKey || event.metaKey) && !code.startsWith("Control");
  if (!hasCommandKey || (isControlClaimed && !event.metaKey)) {
    event.preventDefault();
    const typed = key.length === 1 && !hasCommandKey ? key.charCodeAt(0) : 0;
    queueInput({ type: "keydown", time, text: code, flag: event.repeat, id: typed });
  }
  if (hasCommandKey && /^[yz]$/i.test(key)) event.preventDefault();
  if (hasCommandKey) queueInput({ type: "shortcut", time, text: code, flag: event.shiftKey });
  // It may press Copy or Share, which WebKit allows only within the gesture.
  if (/Enter|Space/.test(code) && !event.repeat) runFrameNow();
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  if (BROWSER_KEYS.test(event.code)) return;
  event.preventDefault();
  queueInput({ type: "keyup", time: event.timeStamp, text: event.code });
}

function watchKeys() {
  listen("keydown", onKeyDown);
  listen("keyup", onKeyUp);
  readLayout();
}

const keyImports = {
  /** @param {number} isClaimed */
  quadcade_claim_control: (isClaimed) => (isControlClaimed = isClaimed !== 0),
};
