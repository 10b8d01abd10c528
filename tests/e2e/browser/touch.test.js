// Play on a phone, by touch alone.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { Fingers, HARD_DROP, LEFT, PHONE, RIGHT, TURN, tapFocused } from "../harness/fingers.js";
import { fallingCells, fallingKind, leftEdge, lockedCells } from "../harness/tetris-player.js";
import { startGame } from "../harness/tetris.js";

const MIDDLE = { x: 200, y: 300 };

/** Its pieces begin Z, I, L. */
const SEEDED = "tetris/marathon?seed=7";
/** And a second more, for the whole piece to fall into view. */
const COUNTDOWN_MS = 2700;

const height = (rows) => new Set(fallingCells(rows).map(({ y }) => y)).size;

/** A finger that moves evenly from the middle, a step a frame. Returns the board that it leaves. */
async function stroke(arcade, fingers, dx, dy, frames) {
  await fingers.down(1, MIDDLE);
  for (let frame = 1; frame <= frames; frame++) {
    await arcade.pass();
    await fingers.move(1, { x: MIDDLE.x + (dx * frame) / frames, y: MIDDLE.y + (dy * frame) / frames });
  }
  await fingers.up(1);
  await arcade.pass();
  return arcade.board();
}

arcadeTest("the buttons play a game from the menu to its result, and start another", { context: PHONE }, async (arcade) => {
  await arcade.openWithStillClock();
  const fingers = await Fingers.on(arcade.page);
  await tapFocused(arcade, fingers);
  assert.match(await arcade.status(), /^Menu\. Tetris\. Marathon/);
  await tapFocused(arcade, fingers);
  await arcade.pass(COUNTDOWN_MS);
  const column = leftEdge(await arcade.board());
  await fingers.tap(RIGHT);
  await arcade.pass();
  assert.equal(leftEdge(await arcade.board()), column + 1);

  for (let taps = 0; !(await arcade.status()).includes("Game over"); taps++) {
    assert.ok(taps < 100, `the game does not end: ${await arcade.status()}`);
    await fingers.tap(HARD_DROP);
    await arcade.pass(100);
  }
  assert.match(await arcade.status(), /Game over\. Score [1-9]/);
  await tapFocused(arcade, fingers);
  assert.match(await arcade.status(), /Get ready/);
});

arcadeTest("a held button repeats while another finger turns and drops", { context: PHONE }, async (arcade) => {
  await arcade.openWithStillClock(SEEDED);
  await arcade.pass(COUNTDOWN_MS);
  const fingers = await Fingers.on(arcade.page);
  await fingers.down(1, LEFT);
  await fingers.tap(TURN);
  await arcade.pass(400);
  const rows = await arcade.board();
  assert.deepEqual([leftEdge(rows), height(rows)], [0, 3]);

  await fingers.tap(HARD_DROP);
  await arcade.pass(600);
  const next = await arcade.board();
  assert.deepEqual([lockedCells(next).length, fallingKind(next), leftEdge(next)], [4, "i", 0]);

  await fingers.up(1);
  await fingers.tap(RIGHT);
  await arcade.pass(400);
  assert.equal(leftEdge(await arcade.board()), 1);
});

arcadeTest("gestures drag, turn, drop and hold, to the end of a game", { context: PHONE }, async (arcade) => {
  await arcade.page.addInitScript(() => {
    if (location.host) localStorage.setItem("quadcade.settings", '{"version":1,"touch":"gestures"}');
  });
  await arcade.openWithStillClock(SEEDED);
  await arcade.pass(COUNTDOWN_MS);
  const fingers = await Fingers.on(arcade.page);
  assert.equal(leftEdge(await stroke(arcade, fingers, -150, 0, 5)), 0);

  await fingers.tap({ x: 300, y: 400 });
  await arcade.pass(1000);
  assert.equal(height(await arcade.board()), 3);

  const flickDown = () => stroke(arcade, fingers, 0, 150, 2);
  assert.equal(lockedCells(await flickDown()).length, 4);
  await arcade.pass(400);
  assert.equal(fallingKind(await stroke(arcade, fingers, 0, -150, 2)), "l");

  for (let flicks = 0; !(await arcade.status()).includes("Game over"); flicks++) {
    assert.ok(flicks < 100, `the game does not end: ${await arcade.status()}`);
    await flickDown();
  }
});

arcadeTest("no touch zooms, scrolls or selects the page", { context: PHONE }, async (arcade) => {
  const { page } = arcade;
  await startGame(arcade);
  const fingers = await Fingers.on(page);
  await fingers.tap(MIDDLE);
  await fingers.tap(MIDDLE);

  await fingers.down(1, MIDDLE);
  await fingers.down(2, { x: 200, y: 340 });
  for (let y = 380; y <= 620; y += 40) await fingers.move(2, { x: 200, y });
  await fingers.up(2);
  for (let y = 260; y >= 100; y -= 40) await fingers.move(1, { x: 200, y });
  await fingers.up(1);

  const session = await page.context().newCDPSession(page);
  await session.send("Input.synthesizeTapGesture", { ...MIDDLE, duration: 1500, gestureSourceType: "touch" });
  await arcade.frames();
  const view = await page.evaluate(() => {
    const { scale, pageLeft, pageTop } = visualViewport;
    return { scale, pageLeft, pageTop, selection: String(getSelection()) };
  });
  assert.deepEqual(view, { scale: 1, pageLeft: 0, pageTop: 0, selection: "" });
  assert.match(await arcade.status(), /Playing/);
});
