// Copying and pasting text. miniquad's clipboard copies nothing by itself.

/** Far above any field or link; the game refuses what is longer than it can use. */
const MOST_PASTED = 2 ** 21;

/**
 * @param {string} type
 * @param {string} [text]
 */
function queueText(type, text = "") {
  queueInput({ type, time: performance.now(), text: text.slice(0, MOST_PASTED) });
}

function watchClipboard() {
  listen("copy", () => queueText("copy"));
  listen("paste", (event) => queueText("paste", event.clipboardData?.getData("text")));
}

/** @type {Record<string, (text: number) => unknown>} */
const clipboardImports = {
  async quadcade_copy(handle) {
    const text = consume_js_object(handle);
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      queueText("copyrefused", text);
    }
  },
  async quadcade_paste() {
    try {
      queueText("paste", await navigator.clipboard.readText());
    } catch {
      queueText("pasterefused", "");
    }
  },
};
