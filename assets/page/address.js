// Gives each screen an entry in the browser's history, so that Back goes up one and a reload stays.

/**
 * The game's screens from the menu up, and the link of the one on top.
 * @type {{ path: unknown[], link: string }}
 */
let shown = { path: [], link: "" };
/** The history answers later when it is told to go back, and nothing may be written until then. */
let isGoingBack = false;

/** @returns {unknown[] | undefined} the screens of this entry, unless it came from outside the game */
const entryPath = () => history.state?.quadcade;

/**
 * @param {"pushState" | "replaceState"} write
 * @param {number} depth how many of the screens the entry has
 */
function writeEntry(write, depth) {
  const link = depth === shown.path.length ? shown.link : "";
  const address = location.pathname + location.search + (link && `#${link}`);
  history[write]({ quadcade: shown.path.slice(0, depth) }, "", address);
}

function updateHistory() {
  if (isGoingBack) return;
  const depth = entryPath()?.length ?? 1;
  try {
    if (depth > shown.path.length) {
      isGoingBack = true;
      history.go(shown.path.length - depth);
      return;
    }
    // An entry that is being left keeps its own link, unless it has yet to become the menu's.
    if (depth === shown.path.length || !entryPath()) writeEntry("replaceState", depth);
    for (let next = depth + 1; next <= shown.path.length; next++) writeEntry("pushState", next);
  } catch {
    // Safari refuses more than 100 changes in ten seconds. The next change makes up for it.
  }
}

function followHistory() {
  if (isGoingBack) {
    isGoingBack = false;
    if (entryPath()) return updateHistory();
  }
  const [path, link] = [entryPath(), location.hash.slice(1)];
  const input = path ? { type: "path", text: JSON.stringify({ path, link }) } : { type: "link", text: link };
  queueInput({ ...input, time: performance.now() });
}

/**
 * @param {string} name
 * @returns {string} what the site's owner has written in that meta element
 */
function ownerSetting(name) {
  return document.querySelector(`meta[name="${name}"]`)?.getAttribute("content")?.trim() ?? "";
}

function watchAddress() {
  listen("popstate", followHistory);
  followHistory();
}

/** @type {Record<string, (path: number, link: number) => unknown>} */
const addressImports = {
  quadcade_address: () => js_object((ownerSetting("quadcade-address") || location.href).split("#")[0]),
  quadcade_show_path(path, link) {
    shown = { path: JSON.parse(consume_js_object(path)), link: consume_js_object(link) };
    updateHistory();
  },
};
