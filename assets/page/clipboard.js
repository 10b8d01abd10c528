// Copying, sharing and pasting text. miniquad's clipboard copies nothing by itself.

const textBox = /** @type {HTMLDialogElement} */ (element("text-box"));
const boxText = /** @type {HTMLTextAreaElement} */ (element("box-text"));

/** @type {ClipboardEvent | undefined} the player's own, while the game answers it */
let copyEvent;
/** @type {string | undefined} what the page's own copy event is to write */
let textToCopy;

/**
 * While the box is open, keys and pointers are its own.
 * @param {Event} event
 */
function isForTextBox(event) {
  return textBox.open && /^(key|pointer|wheel|contextmenu|copy)/.test(event.type);
}

/**
 * @param {string} type
 * @param {string} [text]
 */
function queueText(type, text = "") {
  queueInput({ type, time: performance.now(), text });
}

/** @param {string} [text] */
function queuePaste(text = "") {
  if (text.length > MOST_MEGABYTES * 2 ** 20) refuseFile(say("clipboard"), tooLarge());
  else queueText("paste", wellFormed(text));
}

/** @param {ClipboardEvent} event */
function onCopy(event) {
  copyEvent = event;
  if (textToCopy === undefined) {
    queueText("copy");
    runFrameNow();
  } else if (copyInEvent(textToCopy)) {
    textToCopy = undefined;
  }
  copyEvent = undefined;
}

/**
 * The copy event needs no permission, which a frame such as itch.io's lacks.
 * @param {string} text
 * @returns {boolean} whether it was copied
 */
function copyInEvent(text) {
  if (copyEvent) {
    copyEvent.preventDefault();
    copyEvent.clipboardData?.setData("text/plain", text);
    return Boolean(copyEvent.clipboardData);
  }
  textToCopy = text;
  const isCopied = document.execCommand("copy") && textToCopy === undefined;
  textToCopy = undefined;
  return isCopied;
}

/**
 * @param {string} url
 * @returns {Promise<boolean>} whether the sheet opened, even if it was closed again
 */
function share(url) {
  return navigator.share({ url }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  event.preventDefault();
  textBox.close();
  const file = event.clipboardData?.files[0];
  if (file) readFile(file);
  else queuePaste(event.clipboardData?.getData("text"));
}

function watchClipboard() {
  listen("copy", onCopy);
  listen("paste", onPaste);
  // With nothing selected, WebKit sends those two only after these.
  for (const type of ["beforecopy", "beforepaste"]) {
    document.addEventListener(type, (event) => textBox.open || event.preventDefault());
  }
  textBox.addEventListener("close", () => keyTarget().focus());
}

/** @type {Record<string, (...handles: number[]) => unknown>} */
const clipboardImports = {
  async quadcade_copy(handle, isLink) {
    const text = consume_js_object(handle);
    if (isLink && TOUCH_FIRST.matches && "share" in navigator && (await share(text))) return;
    try {
      if (!copyInEvent(text)) await navigator.clipboard.writeText(text);
      queueText("copied");
    } catch {
      queueText("copyrefused", text);
    }
  },
  async quadcade_paste() {
    try {
      queuePaste(await navigator.clipboard.readText());
    } catch {
      queueText("pasterefused");
    }
  },
  quadcade_show_text(advice, text, close) {
    element("box-advice").textContent = consume_js_object(advice);
    element("box-close").textContent = consume_js_object(close);
    boxText.value = consume_js_object(text);
    boxText.readOnly = boxText.value !== "";
    if (!textBox.open) textBox.showModal();
    boxText.select();
  },
};
