// An unseen text field over the game's own, since input methods and phones' keyboards work only in a real one.

const typingField = /** @type {HTMLInputElement} */ (element("typing"));

let isComposing = false;

/**
 * Whether a key edits the field's text. The others, such as Enter and the arrows, are the game's.
 * @param {KeyboardEvent} event
 */
function isForTypingField(event) {
  // Safari ends a composition before it tells of the Enter that did so, which then has this code.
  const isMethods = event.isComposing || event.keyCode === 229;
  const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isGames = event.key === "Delete" ? !hasSelection() : /^(Enter|Escape|Arrow.+|Home)$/.test(event.key);
  return event.target === typingField && (isMethods || !(isCommand || isGames));
}

function hasSelection() {
  return typingField.selectionStart !== typingField.selectionEnd;
}

/** The game shows no caret, and types at the end. */
function keepCaretAtEnd() {
  if (!isComposing && !hasSelection()) typingField.setSelectionRange(1e9, 1e9);
}

/**
 * A press elsewhere ends a composition, whose text would else come back over what the press does.
 * @param {PointerEvent} event
 */
function moveFocus(event) {
  if (event.target === typingField) return;
  const target = keyTarget();
  if (isComposing) canvas.focus();
  target.focus();
}

/** What takes the keys. A phone's keyboard comes only for a tap on the field. */
function keyTarget() {
  const isWanted = !TOUCH_FIRST.matches || document.activeElement === typingField;
  return isWanted && !typingField.hidden ? typingField : canvas;
}

function watchTyping() {
  typingField.addEventListener("input", () => queueText("edited", wellFormed(typingField.value)));
  typingField.addEventListener("compositionstart", () => (isComposing = true));
  typingField.addEventListener("compositionend", () => {
    isComposing = false;
    queueText("edited", wellFormed(typingField.value));
  });
  for (const type of ["keydown", "keyup"]) typingField.addEventListener(type, keepCaretAtEnd);
  // A double click would select a word unseen, for the next letter to replace.
  typingField.addEventListener("click", () => typingField.setSelectionRange(1e9, 1e9));
  // The press itself would move the focus to the canvas.
  canvas.addEventListener("mousedown", (event) => typingField.hidden || event.preventDefault());
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const typingImports = {
  quadcade_show_field(name, text, ...area) {
    const [left, top, width, height] = area.map((pixels) => `${pixels / devicePixelRatio}px`);
    Object.assign(typingField.style, { left, top, width, height });
    typingField.ariaLabel = consume_js_object(name);
    const value = consume_js_object(text);
    if (!isComposing && typingField.value !== value) typingField.value = value;
    if (typingField.hidden) {
      typingField.hidden = false;
      keyTarget().focus();
    }
  },
  quadcade_hide_field() {
    canvas.focus();
    typingField.hidden = true;
    isComposing = false;
  },
};
