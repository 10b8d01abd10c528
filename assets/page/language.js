// The page's own few words, in the language of the game or, until that runs, of the browser.

/** @type {Record<string, Record<string, string>>} the `site-` messages, by language */
const SITE_WORDS = JSON.parse(element("words").textContent ?? "");

/** @param {string} id without its `site-` */
function say(id) {
  return SITE_WORDS[document.documentElement.lang]?.[id] ?? SITE_WORDS.en?.[id] ?? id;
}

/** @param {string} tag */
function setLanguage(tag) {
  document.documentElement.lang = tag;
  element("board").ariaLabel = say("field");
  element("progress").ariaLabel = say("loading");
}

function followBrowserLanguage() {
  const [known, base] = [Object.keys(SITE_WORDS), (/** @type {string} */ tag) => tag.split("-")[0]];
  const nearest = navigator.languages.map((tag) => known.find((it) => it === tag) ?? known.find((it) => base(it) === base(tag)));
  setLanguage(nearest.find(Boolean) ?? "en");
  element("message").textContent = say("loading");
}

/** @type {Record<string, (handle: number) => unknown>} */
const languageImports = {
  quadcade_languages: () => js_object(navigator.languages.join(" ")),
  quadcade_set_language: (tag) => setLanguage(consume_js_object(tag)),
};
