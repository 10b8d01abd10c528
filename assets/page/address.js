// Keeps the game's link in the address, and lets the browser's Back lead from a game to the menu.

/** Marks the one entry that the page adds to the history. */
const OURS = "quadcade";

function queueLink() {
  queueInput({ type: "link", time: performance.now(), text: location.hash.slice(1) });
}

function watchAddress() {
  // Unlike hashchange, it also comes on the way back from a result, which has no link.
  listen("popstate", queueLink);
  queueLink();
}

/** @type {Record<string, (handle: number) => unknown>} */
const addressImports = {
  quadcade_address: () => js_object(location.href.split("#")[0]),
  quadcade_show_link(handle) {
    const link = consume_js_object(handle);
    if (location.hash.slice(1) === link) return;
    const address = location.pathname + location.search + (link && `#${link}`);
    if (location.hash || history.state === OURS) history.replaceState(history.state, "", address);
    else history.pushState(OURS, "", address);
  },
};
