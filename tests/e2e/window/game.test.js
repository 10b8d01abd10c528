// A whole game of Tetris in a real window. A window has no page text, so the test plays by sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startDesktop } from "../harness/desktop.js";
import { zoneWithAnotherDate } from "../harness/local-date.js";
import { COLORS } from "../harness/picture.js";
import { fallingCells, keysToPlace, lockedCells } from "../harness/tetris-player.js";
import { eventually } from "../harness/wait.js";

const LETTERS = { left: "a", right: "d", turn: "w", down: "s" };
const ARROWS = { left: "Left", right: "Right", turn: "Up", down: "Down" };

/** The field in the form of `#board`: whatever is above the stack's first empty row is falling. */
async function seeBoard(desktop, field) {
  const rows = (await desktop.picture()).readField(field);
  const gap = rows.findLastIndex((row) => !/[^.]/.test(row));
  return rows.map((row, y) => (y < gap ? row.toLowerCase() : row));
}

/** Waits for a falling piece above a stack of so many blocks, less any rows that were cleared. */
function nextBoard(desktop, field, blocks) {
  return eventually(async () => {
    const rows = await seeBoard(desktop, field);
    const cleared = blocks - lockedCells(rows).length;
    assert.ok(fallingCells(rows).length && cleared >= 0 && cleared % 10 === 0, `${blocks} blocks?\n${rows.join("\n")}`);
    return rows;
  });
}

async function playUntilALineClears(desktop, field) {
  let rows = await nextBoard(desktop, field, 0);
  for (let piece = 1; lockedCells(rows).length === 4 * (piece - 1); piece++) {
    assert.ok(piece <= 40, "forty pieces cleared no line");
    const keys = piece % 2 ? LETTERS : ARROWS;
    await desktop.press(...keysToPlace(rows, keys), keys.down, "space");
    rows = await nextBoard(desktop, field, 4 * piece);
  }
}

/** Waits for a picture with one focused button, anywhere but at `formerPlace`. */
function focusMoved(desktop, formerPlace) {
  return eventually(async () => {
    const picture = await desktop.picture();
    const buttons = picture.findButtons(COLORS.focused);
    assert.equal(buttons.length, 1);
    assert.notDeepEqual(buttons[0], formerPlace);
    return { picture, place: buttons[0] };
  });
}

/** Starts the program, and returns the picture of its high scores. */
async function openScores(desktop) {
  await desktop.open();
  let view = await focusMoved(desktop);
  for (const key of ["Up", "Return"]) {
    await desktop.press(key);
    view = await focusMoved(desktop, view.place);
  }
  await desktop.close();
  return view.picture;
}

const savedScores = async (desktop) => JSON.parse(await desktop.command("scores", "--json"));

test("a game in a window leaves a score with its date", { timeout: 600_000 }, async (t) => {
  const { posixName, date } = zoneWithAnotherDate();
  const desktop = await startDesktop(t, { TZ: posixName });
  const emptyTable = await openScores(desktop);

  await desktop.open();
  await focusMoved(desktop);
  await desktop.press("Return", "Return");
  const field = await eventually(async () => (await desktop.picture()).findField());
  await playUntilALineClears(desktop, field);
  for (let presses = 0; (await savedScores(desktop)).length === 0; presses++) {
    assert.ok(presses < 1000, "the game does not end");
    await desktop.press("space");
  }
  const result = await focusMoved(desktop);
  assert.equal(result.picture.findButtons(COLORS.button).length, 7, "the result offers seven more choices");
  await desktop.close();

  const table = await openScores(desktop);
  assert.ok(table.countPixels(COLORS.text) > emptyTable.countPixels(COLORS.text), "the table shows no score");
  const [entry, ...others] = await savedScores(desktop);
  assert.deepEqual([entry.mode, entry.date, others], ["tetris/marathon", date, []]);
  assert.ok(entry.score > 100 && entry.lines >= 1, JSON.stringify(entry));
  assert.equal(desktop.complaints, "");
});
