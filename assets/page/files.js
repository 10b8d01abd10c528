// Files that are dropped on the page or chosen, and files handed back as downloads.

/** The same as the longest PGN that the game reads. A longer file is refused without being read. */
const MOST_MEGABYTES = 64;

const chooser = /** @type {HTMLInputElement} */ (element("chooser"));

const tooLarge = () => say("too-large").replace(/{.*}/, String(MOST_MEGABYTES));

/**
 * @param {string} name
 * @param {string} cause
 */
function refuseFile(name, cause) {
  queueInput({ type: "notopened", time: performance.now(), text: name, cause });
}

/**
 * The browser has the tables of every encoding, which would be a tenth of the wasm.
 * @param {Uint8Array} bytes
 * @returns {Uint8Array}
 */
function asUtf8(bytes) {
  // chardet would take seconds over a large file, and is misled by a long stretch of English.
  const firstAccent = bytes.findIndex((byte) => byte > 127);
  const guesses = chardet.analyse(bytes.subarray(Math.max(0, firstAccent - 4096), firstAccent + 16384));
  const likeliest = guesses.find((guess) => guess.name === "UTF-8") ?? guesses[0];
  return new TextEncoder().encode(new TextDecoder(likeliest?.name).decode(bytes));
}

/** @param {File} file */
async function readFile(file) {
  try {
    if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(tooLarge());
    const bytes = asUtf8(new Uint8Array(await file.arrayBuffer()));
    queueInput({ type: "file", time: performance.now(), bytes });
  } catch (error) {
    refuseFile(file.name, error instanceof Error ? error.message : String(error));
  }
}

function watchFiles() {
  listen("dragover", (event) => event.preventDefault());
  listen("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) readFile(file);
    else queuePaste(event.dataTransfer?.getData("text"));
  });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await readFile(file);
    // Or choosing the same file again would be no change.
    chooser.value = "";
  });
}

/** @type {Record<string, (name: number, text: number) => void>} */
const fileImports = {
  quadcade_choose_file() {
    try {
      // Unlike a click, it says when it is refused.
      if (typeof chooser.showPicker === "function") chooser.showPicker();
      else chooser.click();
    } catch {
      queueInput({ type: "chooserrefused", time: performance.now() });
    }
  },
  quadcade_save(name, text) {
    const link = document.createElement("a");
    link.download = consume_js_object(name);
    link.href = URL.createObjectURL(new Blob([consume_js_object(text)]));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
};
