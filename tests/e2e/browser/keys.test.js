// Which keys the game takes, and how soon they show.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { Picture } from "../harness/picture.js";
import { fallingCells, fallingKind, leftEdge, lockedCells } from "../harness/tetris-player.js";
import { dropPiece, findField, startGame } from "../harness/tetris.js";

/** Taps a key, and returns the board and the canvas as the first frame after it leaves them. */
async function nextFrameAfter(arcade, key) {
  await arcade.page.evaluate(() => {
    const look = () => [document.getElementById("board").textContent, document.querySelector("canvas").toDataURL()];
    // A new ResizeObserver first reports in the very next frame, once that frame's scripts have run.
    window.nextFrame = new Promise((resolve) => {
      const observer = new ResizeObserver(() => resolve(look()));
      addEventListener("keydown", () => observer.observe(document.body), { once: true });
    });
  });
  await arcade.press(key);
  const [board, png] = await arcade.page.evaluate(() => window.nextFrame);
  return { rows: board.trim().split("\n"), picture: new Picture(Buffer.from(png.split(",")[1], "base64")) };
}

arcadeTest("a key's effect is in the next frame drawn", async (arcade) => {
  await startGame(arcade);
  const field = await findField(arcade);
  for (const [key, step] of [["KeyA", -1], ["ArrowRight", 1], ["KeyD", 1], ["ArrowLeft", -1]]) {
    const before = await arcade.waitForBoard((rows) => fallingCells(rows).length === 4);
    const { rows, picture } = await nextFrameAfter(arcade, key);
    assert.equal(leftEdge(rows), leftEdge(before) + step, key);
    assert.deepEqual(picture.readField(field), rows.map((row) => row.toUpperCase()), key);
  }
  assert.equal(lockedCells((await nextFrameAfter(arcade, "Space")).rows).length, 4);
});

arcadeTest("a held key repeats to the wall, and soft drop held reaches the floor", async (arcade) => {
  await startGame(arcade);
  for (const [sideways, down, wall] of [["KeyA", "KeyS", 0], ["ArrowRight", "ArrowDown", 9]]) {
    await arcade.page.keyboard.down(sideways);
    await arcade.waitForBoard((rows) => fallingCells(rows).some(({ x }) => x === wall));
    await arcade.page.keyboard.up(sideways);
    await arcade.page.keyboard.down(down);
    await arcade.waitForBoard((rows) => lockedCells(rows).some(({ x }) => x === wall));
    await arcade.page.keyboard.up(down);
  }
});

arcadeTest("R starts the game again", async (arcade) => {
  await startGame(arcade);
  await dropPiece(arcade);
  await arcade.press("KeyR");
  await arcade.waitForBoard((rows) => fallingKind(rows) && lockedCells(rows).length === 0);
});

arcadeTest("the browser keeps its shortcuts, and the game its keys", async (arcade) => {
  await startGame(arcade);
  await dropPiece(arcade);
  await arcade.page.evaluate(() => addEventListener("keydown", (event) => (window.wasTaken = event.defaultPrevented)));
  const isTaken = async (key) => {
    await arcade.page.keyboard.press(key);
    return arcade.page.evaluate(() => window.wasTaken);
  };
  for (const key of ["ArrowUp", "Slash"]) assert.equal(await isTaken(key), true, key);
  for (const key of ["F5", "F11", "Control+KeyR", "Control+Equal", "Meta+KeyL", "Alt+ArrowRight", "Tab"]) {
    assert.equal(await isTaken(key), false, key);
  }
  await arcade.frames();
  assert.notEqual(lockedCells(await arcade.board()).length, 0, "Ctrl+R restarted the game");
});

arcadeTest("a seed is typed in the player's own layout", async (arcade) => {
  await arcade.openMenu();
  await arcade.press("Enter");
  await arcade.choose("Set a seed");
  await arcade.waitForStatus(/^Seed/);
  // What a French keyboard sends.
  for (const [code, key] of [["KeyQ", "a"], ["KeyW", "Z"], ["Digit7", "7"]]) {
    await arcade.page.dispatchEvent("canvas", "keydown", { code, key });
  }
  await arcade.waitForStatus(/^Seed aZ7\. Done/);
});
