// Long replays move on from localStorage to IndexedDB, since all the sites of a host such as github.io
// share about 5 MB of the first. The game reads synchronously, so it reads from a copy in memory.

const LARGE_KEY = /^quadcade.replay-[\d-]+$/;
const LARGE_LENGTH = 2048;
const TABLE = "documents";
/** The game starts without them rather than wait for a database that never answers. */
const DATABASE_WAIT_MS = 3000;

/** @type {Map<string, string>} */
const largeDocuments = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** Tells other tabs of a key's new text, or with none, that it has gone. */
const otherTabs = new BroadcastChannel("quadcade-documents");

/**
 * @param {string} key
 * @param {string} [text]
 */
function noteLarge(key, text) {
  if (text === undefined) largeDocuments.delete(key);
  else largeDocuments.set(key, text);
}

/** @returns {Promise<void>} also if there is no database, and everything stays in localStorage */
function loadLargeDocuments() {
  otherTabs.onmessage = ({ data }) => noteLarge(data.key, data.text);
  const loaded = new Promise((resolve, reject) => {
    setTimeout(reject, DATABASE_WAIT_MS);
    const opening = indexedDB.open("quadcade");
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onsuccess = () => {
      database = opening.result;
      const table = database.transaction(TABLE).objectStore(TABLE);
      const [keys, texts] = [table.getAllKeys(), table.getAll()];
      texts.onsuccess = () => {
        keys.result.forEach((key, index) => noteLarge(String(key), String(texts.result[index])));
        resolve(undefined);
      };
    };
  });
  return loaded.then(() => Object.keys(localStorage).forEach(moveIfLarge)).catch(() => {});
}

/**
 * It leaves localStorage only once the database has it on disk.
 * @param {string} key
 */
function moveIfLarge(key) {
  const text = LARGE_KEY.test(key) ? localStorage.getItem(key) : null;
  if (!text || text.length < LARGE_LENGTH) return;
  changeDatabase(
    (table) => table.put(text, key),
    () => {
      // It was deleted meanwhile, or another tab has moved it.
      if (localStorage.getItem(key) !== text) return;
      noteLarge(key, text);
      otherTabs.postMessage({ key, text });
      localStorage.removeItem(key);
    },
  );
}

/** @param {string} key */
function removeLarge(key) {
  if (!LARGE_KEY.test(key)) return;
  noteLarge(key);
  otherTabs.postMessage({ key });
  changeDatabase((table) => table.delete(key));
}

/**
 * @param {(table: IDBObjectStore) => void} change
 * @param {() => void} [onDone]
 */
function changeDatabase(change, onDone) {
  try {
    const transaction = database?.transaction(TABLE, "readwrite", { durability: "strict" });
    if (!transaction) return;
    transaction.oncomplete = onDone ?? null;
    change(transaction.objectStore(TABLE));
  } catch {
    // The browser has closed the database, and the document stays where it is.
  }
}
