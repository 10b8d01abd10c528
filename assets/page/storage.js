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

/** @param {string} key */
const itemOf = (key) => localStorage.getItem(key) ?? largeDocuments.get(key) ?? null;

/** @type {string[]} as they were when the game last asked how many there are */
let storedKeys = [];

/**
 * @param {string} key
 * @param {string} text
 */
function setItem(key, text) {
  localStorage.setItem(key, text);
  moveIfLarge(key);
}

/** @param {string} key */
function removeItem(key) {
  localStorage.removeItem(key);
  removeLarge(key);
}

/**
 * @param {number} key
 * @returns {string | null}
 */
function storedText(key) {
  const text = tryStorage(() => itemOf(get_js_object(key)));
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
  localStorage.setItem(aside, itemOf(key) ?? "");
  removeItem(key);
  return aside;
}

/** @type {Record<string, (key: number, value: number) => unknown>} */
const storageImports = {
  quad_storage_length() {
    storedKeys = tryStorage(() => [...new Set([...Object.keys(localStorage), ...largeDocuments.keys()])]) ?? [];
    return storedKeys.length;
  },
  quad_storage_has_key: (index) => index < storedKeys.length,
  quad_storage_key: (index) => js_object(wellFormed(storedKeys[index])),
  quad_storage_has_value: (key) => storedText(key) !== null,
  quad_storage_get: (key) => js_object(storedText(key) ?? ""),
  quad_storage_set: (key, value) => tryStorage(() => setItem(get_js_object(key), get_js_object(value))),
  quad_storage_remove: (key) => tryStorage(() => removeItem(get_js_object(key))),
  quadcade_set_aside: (key) => js_object(tryStorage(() => setAside(consume_js_object(key)))),
  quadcade_take_storage_error() {
    const error = storageError;
    storageError = NO_ERROR;
    return error;
  },
  async quadcade_persist() {
    // There is no such call on plain HTTP, and it throws in a frame that has no storage.
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    // Another site's frame may lose its storage as soon as the browser quits.
    if (!isKept || window.top !== window) queueInput({ type: "notpersistent", time: performance.now() });
  },
};
