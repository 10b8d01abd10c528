// The script half of quad-storage, which its crate does not carry.

/** @type {string | null} */
let storageError = null;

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
    storageError = isFull ? "the browser's storage is full" : "the browser blocks storage for this page";
    return null;
  }
}

/**
 * A Rust string can't hold the lone surrogates that a damaged value might.
 * @param {number} key
 * @returns {string | null}
 */
function storedText(key) {
  const text = tryStorage(() => localStorage.getItem(get_js_object(key)));
  return text && text.replace(/\p{Surrogate}/gu, "\ufffd");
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
  quad_storage_has_value: (key) => storedText(key) !== null,
  quad_storage_get: (key) => js_object(storedText(key) ?? ""),
  quad_storage_set: (key, value) => tryStorage(() => localStorage.setItem(get_js_object(key), get_js_object(value))),
  quad_storage_remove: (key) => tryStorage(() => localStorage.removeItem(get_js_object(key))),
  quadcade_set_aside: (key) => js_object(tryStorage(() => setAside(consume_js_object(key)))),
  quadcade_take_storage_error() {
    const error = storageError;
    storageError = null;
    return js_object(error);
  },
};
