// Tetris Practice: painting by finger, and fumens through the clipboard and the address.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { Fingers, HARD_DROP, PHONE } from "../harness/fingers.js";
import { eventually } from "../harness/wait.js";

const WITH_CLIPBOARD = { context: { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] } };

/** Where that phone has the buttons, and the cells in the editor. */
const EDIT = { x: 33, y: 340 };
const DONE = { x: 33, y: 305 };
const QUEUE = { x: 195, y: 722 };
const PIECE_I = { x: 40, y: 770 };
const cell = (x, y) => ({ x: 82 + 25 * x, y: 598 - 25 * y });

const lockedRows = (rows) => rows.map((row) => row.replace(/[a-z]/g, ".")).filter((row) => /[^.]/.test(row));

arcadeTest("a position is painted by finger, played, and passed on as a fumen", WITH_CLIPBOARD, async (arcade) => {
  const { page } = arcade;
  const waitForStack = (...stack) => eventually(async () => assert.deepEqual(lockedRows(await arcade.board()), stack));
  await arcade.open("tetris/practice?seed=7");
  await arcade.waitForStatus(/^Tetris Practice\. Playing/);
  const fingers = await Fingers.on(page);

  await fingers.tap(EDIT);
  await arcade.waitForStatus(/^Practice editor/);
  await fingers.down(1, cell(0, 0));
  await fingers.move(1, cell(2, 0));
  await fingers.up(1);
  await waitForStack("###.......");
  for (const button of [QUEUE, PIECE_I, DONE]) await fingers.tap(button);
  await arcade.waitForStatus(/Playing/);
  await fingers.tap(HARD_DROP);
  await waitForStack("###IIII...");

  await page.keyboard.press("Control+KeyC");
  const fumen = await eventually(async () => {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(text, /^v115@/);
    return text;
  });
  await arcade.press("KeyN");
  await waitForStack();
  await page.keyboard.press("Control+KeyV");
  await waitForStack("###.......");
  await arcade.press("KeyU", "KeyU");
  await waitForStack("###IIII...");

  await page.reload();
  await arcade.waitForStatus(/Where you left off/);
  await waitForStack("###IIII...");

  await arcade.open(`tetris/practice?fumen=${encodeURIComponent(fumen)}).`);
  await arcade.waitForStatus(/Page 1 of 2/);
  await arcade.press("Period");
  await waitForStack("###IIII...");

  await arcade.open(`tetris/practice?fumen=${fumen.slice(0, 12)}`);
  await arcade.waitForStatus(/^Menu.*page 1 is cut short/);
});
