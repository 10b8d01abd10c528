// The script half of quad-storage, which its crate does not carry.

const [NO_ERROR, FULL, BLOCKED] = [0, 1, 2];
let storageError = NO_ERROR;

/**
 * A full or blocked localStorage throws, which must not unwind through the wasm.
 * @template Result
 * @param {() => Result} work
 * @returns {Result | null}
 */
function tryStorage(work) {
  try {
    return work();
  } catch (error) {
    const isFull = error instanceof Error && /quota/i.test(error.name);
    storageError = isFull ? FULL : BLOCKED;
    return null;
  }
}

/**
 * A Rust string can't hold the lone surrogates that a damaged value might.
 * @param {string} text
 */
const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

/**
 * @param {number} key
 * @returns {string | null}
 */
function storedText(key) {
  const text = tryStorage(() => localStorage.getItem(get_js_object(key)));
  return text && wellFormed(text);
}

/**
 * @param {string} key
 * @returns {string} the key that now holds the value
 */
function setAside(key) {
  let number = 1;
  while (localStorage.getItem(`${key}.damaged-${number}`) !== null) number += 1;
  const aside = `${key}.damaged-${number}`;
  localStorage.setItem(aside, localStorage.getItem(key) ?? "");
  localStorage.removeItem(key);
  return aside;
}

/** @type {Record<string, (key: number, value: number) => unknown>} */
const storageImports = {
  quad_storage_length: () => tryStorage(() => localStorage.length) ?? 0,
  quad_storage_has_key: (index) => tryStorage(() => localStorage.key(index)) !== null,
  quad_storage_key: (index) => js_object(wellFormed(localStorage.key(index) ?? "")),
  quad_storage_has_value: (key) => storedText(key) !== null,
  quad_storage_get: (key) => js_object(storedText(key) ?? ""),
  quad_storage_set: (key, value) => tryStorage(() => localStorage.setItem(get_js_object(key), get_js_object(value))),
  quad_storage_remove: (key) => tryStorage(() => localStorage.removeItem(get_js_object(key))),
  quadcade_set_aside: (key) => js_object(tryStorage(() => setAside(consume_js_object(key)))),
  quadcade_take_storage_error() {
    const error = storageError;
    storageError = NO_ERROR;
    return error;
  },
  async quadcade_persist() {
    // There is no such call on plain HTTP, and it throws in a frame that has no storage.
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    if (!isKept) queueInput({ type: "notpersistent", time: performance.now() });
  },
};
