// Play by a gamepad that is plugged in after the page has loaded.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { BUTTON, plugIn } from "../harness/gamepad.js";
import { fallingCells, fallingKind, leftEdge, lockedCells } from "../harness/tetris-player.js";
import { dropPiece, startGame } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

/** Its pieces begin Z, I, L. */
const SEEDED = "tetris/marathon?seed=7";
const COUNTDOWN_MS = 2000;

/** Holds each button for one frame of a still clock. */
async function tap(arcade, pad, ...buttons) {
  for (const button of buttons) {
    await pad.hold(button);
    await arcade.pass();
    await pad.release(button);
    await arcade.pass();
  }
}

/** Counts, from now on, the game's draw calls and its looks at the pads. */
function countWork(page) {
  return page.evaluate(() => {
    window.work = { draws: 0, polls: 0 };
    const count = (owner, method, name) => {
      const original = owner[method];
      owner[method] = function (...words) {
        window.work[name] += 1;
        return original.apply(this, words);
      };
    };
    count(WebGLRenderingContext.prototype, "clear", "draws");
    count(navigator, "getGamepads", "polls");
  });
}

arcadeTest("a pad works the menus, and plays a game to its result", async (arcade) => {
  await arcade.openWithStillClock();
  const pad = await plugIn(arcade.page, { index: 2 });
  await tap(arcade, pad, BUTTON.up, BUTTON.right, BUTTON.right, BUTTON.a, BUTTON.down);
  assert.match(await arcade.status(), /^Settings\. Music/);
  await pad.tilt(0, 1);
  await arcade.pass();
  assert.match(await arcade.status(), /^Settings\. Effects/);
  await arcade.pass(400);
  assert.match(await arcade.status(), /^Settings\. Keys/, "a held direction repeats");
  await pad.tilt(0, 0);
  await tap(arcade, pad, BUTTON.b, BUTTON.left, BUTTON.left, BUTTON.down, BUTTON.a, BUTTON.a);
  await arcade.pass(COUNTDOWN_MS);

  const first = await arcade.board();
  await tap(arcade, pad, BUTTON.right, BUTTON.right, BUTTON.left);
  assert.equal(leftEdge(await arcade.board()), leftEdge(first) + 1);
  await tap(arcade, pad, BUTTON.rightTrigger);
  assert.notEqual(fallingKind(await arcade.board()), fallingKind(first));
  await tap(arcade, pad, BUTTON.start);
  assert.match(await arcade.status(), /Paused/);
  await tap(arcade, pad, BUTTON.start);

  for (let taps = 0; !(await arcade.status()).includes("Game over"); taps++) {
    assert.ok(taps < 200, `the game does not end: ${await arcade.status()}`);
    await tap(arcade, pad, BUTTON.y);
  }
  await arcade.pass(1000);
  await tap(arcade, pad, BUTTON.b);
  assert.match(await arcade.status(), /^Menu/);
});

arcadeTest("the stick has a dead zone, and drops nothing by a diagonal or by up", async (arcade) => {
  await arcade.openWithStillClock(SEEDED);
  const pad = await plugIn(arcade.page, { isEventBare: true });
  await arcade.pass(COUNTDOWN_MS);
  const tilted = async (x, y) => {
    await pad.tilt(x, y);
    await arcade.pass(800);
    return arcade.board();
  };
  assert.equal(leftEdge(await tilted(-0.4, 0.2)), 3);
  assert.equal(leftEdge(await tilted(-0.7, 0.75)), 0);
  const rows = await tilted(0, -1);
  assert.ok(fallingCells(rows).every(({ y }) => y < 6) && !lockedCells(rows).length, rows.join("\n"));
  assert.ok(fallingCells(await tilted(0.2, 0.9)).every(({ y }) => y > 10));
});

arcadeTest("unplugging pauses and lets go, and another pad plays on", async (arcade) => {
  await arcade.openWithStillClock(SEEDED);
  const [first, second] = [await plugIn(arcade.page), await plugIn(arcade.page, { index: 1 })];
  await arcade.pass(COUNTDOWN_MS);
  await first.hold(BUTTON.left);
  await arcade.pass();
  await first.unplug();
  await arcade.pass();
  assert.match(await arcade.status(), /Paused/);
  await tap(arcade, second, BUTTON.start);
  await arcade.pass(600);
  assert.equal(leftEdge(await arcade.board()), 2);
});

arcadeTest("a press is in the very next frame, on a still screen and in play", async (arcade) => {
  const textInNextFrame = (id, button) =>
    arcade.page.evaluate(
      ([id, button]) => {
        window.gamepads[0].buttons[button].pressed = true;
        // A new ResizeObserver first reports in the very next frame, once that frame's scripts have run.
        return new Promise((resolve) => {
          new ResizeObserver(() => resolve(document.getElementById(id).textContent)).observe(document.body);
        });
      },
      [id, button],
    );
  await arcade.openMenu();
  await arcade.press("Enter");
  await plugIn(arcade.page);
  await arcade.frames();
  assert.match(await textInNextFrame("status", BUTTON.a), /Get ready/);
  await arcade.waitForBoard(fallingKind);
  assert.equal(lockedCells((await textInNextFrame("board", BUTTON.y)).split("\n")).length, 4);
});

arcadeTest("a pad at rest draws nothing, and an unplugged one is not polled", async (arcade) => {
  const workInTenFrames = async () => {
    await arcade.page.evaluate(() => (window.work = { draws: 0, polls: 0 }));
    await arcade.frames(10);
    return arcade.page.evaluate(() => window.work);
  };
  await arcade.openMenu();
  const pad = await plugIn(arcade.page);
  await countWork(arcade.page);
  await eventually(async () => {
    const { draws, polls } = await workInTenFrames();
    assert.ok(draws === 0 && polls > 0);
  });
  await pad.unplug();
  await eventually(async () => assert.deepEqual(await workInTenFrames(), { draws: 0, polls: 0 }));
});

for (const [fault, breakGamepads] of [
  ["lacks", () => delete Navigator.prototype.getGamepads],
  ["forbids", () => (navigator.getGamepads = () => { throw new DOMException("Disallowed", "SecurityError"); })],
]) {
  arcadeTest(`the keys play in a browser that ${fault} gamepads`, async (arcade) => {
    await arcade.page.addInitScript(breakGamepads);
    await startGame(arcade);
    await arcade.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    await dropPiece(arcade);
  });
}
