// Steps of a Tetris game in the browser.

import assert from "node:assert/strict";
import { fallingKind, withoutFalling } from "./tetris-player.js";
import { eventually } from "./wait.js";

/** Opens a link, and returns the board once its first piece obeys the keys. */
export async function startGame(arcade, link = "tetris/marathon?seed=7") {
  await arcade.open(link);
  return arcade.waitForBoard(fallingKind);
}

/** Hard-drops the piece, and returns the board once the next one is falling. */
export async function dropPiece(arcade) {
  const stack = withoutFalling(await arcade.board()).join();
  await arcade.press("Space");
  return arcade.waitForBoard((rows) => fallingKind(rows) && withoutFalling(rows).join() !== stack);
}

/** Piles pieces up in the middle until the game is lost. A Space too many could choose from the result. */
export async function topOut(arcade) {
  for (let presses = 0; !(await arcade.status()).includes("Game over"); presses++) {
    assert.ok(presses < 1000, `the game does not end: ${await arcade.status()}`);
    await arcade.press("Space");
    await arcade.frames();
  }
}

/** Tops out, and returns the result's figures. */
export async function loseGame(arcade) {
  await topOut(arcade);
  const [, ...figures] = await arcade.waitForStatus(/Game over\. Score (\d+)\. Lines (\d+)\.(?: Level (\d+))?/);
  const [score, lines, level] = figures.map(Number);
  return { score, lines, level };
}

/** Where the field is drawn. Its left column must be empty. */
export function findField(arcade) {
  return eventually(async () => (await arcade.picture()).findField());
}

/** Waits until the locked blocks on the screen are those of `#board`, colour for letter. */
export function expectBoardDrawn(arcade, field) {
  return eventually(async () => {
    const stack = withoutFalling(await arcade.board());
    const drawn = (await arcade.picture()).readField(field);
    // The piece falls on while the picture is taken, so only the rows of the stack can be compared.
    const top = stack.findIndex((row) => /[^.]/.test(row));
    assert.notEqual(top, -1, "the field is empty");
    assert.deepEqual(drawn.slice(top), stack.slice(top));
  });
}
