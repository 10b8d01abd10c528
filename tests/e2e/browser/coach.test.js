// The coach, through reloads, Back and a second tab.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { lockedCells } from "../harness/tetris-player.js";
import { eventually } from "../harness/wait.js";

const KEYS = {
  "Move left": "KeyA",
  "Move right": "KeyD",
  "Turn right": "KeyW",
  "Turn left": "KeyZ",
  "Set it aside": "KeyC",
  "Drop it": "Space",
};

/** Presses whatever the lesson names, until it has dropped a piece. */
async function followWords(arcade) {
  for (let key; key !== "Space"; await arcade.frames()) {
    key = KEYS[(await arcade.waitForStatus(new RegExp(Object.keys(KEYS).join("|"))))[0]];
    await arcade.press(key);
  }
}

arcadeTest("the first lesson is followed by its words, across a reload, and its medal is kept", async (arcade) => {
  await arcade.openMenu();
  await arcade.choose("New here? Take a one-minute lesson");
  await followWords(arcade);
  const stack = lockedCells(await arcade.board());
  await arcade.page.reload();
  await eventually(async () => assert.deepEqual(lockedCells(await arcade.board()), stack));
  await followWords(arcade);
  await followWords(arcade);
  await arcade.waitForStatus(/Medal Gold/);
  await arcade.page.goBack();
  await arcade.waitForStatus(/^Menu/);

  const tab = await arcade.inAnotherTab();
  await tab.open("tetris/learn");
  await tab.waitForStatus(/1 of \d+ lessons done/);
});

arcadeTest("a new puzzle's address gives a friend the same puzzle", async (arcade) => {
  const friend = await arcade.inFreshProfile();
  for (const game of ["tetris", "puyo", "chess"]) {
    await arcade.open(`${game}/puzzles`);
    const puzzle = await arcade.waitForBoard((rows) => rows.length > 0);
    const link = await eventually(async () => {
      assert.match(arcade.page.url(), /seed=.*level=1/);
      return arcade.page.url().split("#")[1];
    });
    await friend.open(link);
    await eventually(async () => assert.deepEqual(await friend.board(), puzzle));
  }
});
