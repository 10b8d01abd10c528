// Buttons are found by their colour on the screen, and clicked there.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { COLORS } from "../harness/picture.js";
import { fallingKind, lockedCells } from "../harness/tetris-player.js";
import { dropPiece, loseGame } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

const DENSITY = 2;
/** In a game these follow Back and Mute. */
const [RESTART, PAUSE] = [2, 3];
/** On the first screen it follows the three tiles that are not lit. */
const HIGH_SCORES = 3;

/** Clicks the button at `index`, in reading order, of those that have this colour. */
async function click(arcade, color, index = 0) {
  // The button under the pointer is lit, so the pointer starts from a corner.
  await arcade.page.mouse.move(0, 0);
  await arcade.frames();
  // A screen has its true colours only once it has faded in.
  const button = await eventually(async () => {
    const found = (await arcade.picture()).findButtons(color).at(index);
    assert.ok(found, `no such button is drawn: ${await arcade.status()}`);
    return found;
  });
  await arcade.page.mouse.click(button.x / DENSITY, button.y / DENSITY);
}

const isNewGame = (rows) => fallingKind(rows) && lockedCells(rows).length === 0;

arcadeTest(
  "the mouse starts, pauses, resumes, restarts and leaves a game",
  { context: { deviceScaleFactor: DENSITY, viewport: { width: 640, height: 480 } } },
  async (arcade) => {
    // Or a warning would lie over the buttons.
    await arcade.page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => true));
    await arcade.openMenu();
    await click(arcade, COLORS.focused);
    await arcade.waitForStatus(/Marathon/);
    await click(arcade, COLORS.focused);
    await arcade.waitForBoard(isNewGame);
    await dropPiece(arcade);

    await click(arcade, COLORS.button, PAUSE);
    await arcade.waitForStatus(/Paused\. Seed \w+\. Resume/);
    await click(arcade, COLORS.focused);
    await arcade.waitForBoard((rows) => fallingKind(rows) && lockedCells(rows).length > 0);

    await click(arcade, COLORS.button, RESTART);
    await arcade.waitForBoard(isNewGame);

    await loseGame(arcade);
    // The result fades in.
    await eventually(async () => assert.equal((await arcade.picture()).findButtons(COLORS.focused).length, 1));
    await click(arcade, COLORS.button, -1);
    await arcade.waitForStatus(/^Menu/);
    await click(arcade, COLORS.button);
    await arcade.waitForStatus(/^Menu\. Tetris\.$/);
    await click(arcade, COLORS.button, HIGH_SCORES);
    await arcade.waitForStatus(/^High scores.* 1: /);
  },
);
