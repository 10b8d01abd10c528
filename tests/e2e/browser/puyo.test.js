// Puyo by keys and by touch. Where pairs fall the clock is still, so a busy machine can't misplace one.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { Fingers, HARD_DROP, LEFT, PHONE, RIGHT, TURN, tapFocused } from "../harness/fingers.js";
import { fallingKind, withoutFalling } from "../harness/tetris-player.js";
import { eventually } from "../harness/wait.js";

const ROWS = 12;
/** On the game's clock: longer than any pair takes to settle. */
const LANDING_MS = 600;

const LEFT_PLAYER = { left: "KeyA", right: "KeyD", turn: "KeyW", drop: "Space" };
const RIGHT_PLAYER = { left: "ArrowLeft", right: "ArrowRight", turn: "ArrowUp", drop: "Enter" };
const THUMBS = { left: LEFT, right: RIGHT, turn: TURN, drop: HARD_DROP };

/** A chain of two from the first pairs of seed 7: RY, GG, YY, RR, GR, and then BG to set it off. */
const CHAIN = {
  build: [["turn", "turn", "turn", "left"], [], ["right", "right", "right"], ["left"], []],
  built: [
    "..R...",
    ".RG...",
    ".RG..Y",
    "YRG..Y",
  ],
  trigger: ["right"],
  leftOver: [
    ".....Y",
    "Y..B.Y",
  ],
};

const stackOf = (rows) => withoutFalling(rows).filter((row) => /[^.]/.test(row));
const byKeys = (arcade, keys) => (move) => arcade.press(keys[move]);

function nextPair(arcade) {
  return arcade.passUntil(async () => assert.ok(fallingKind(await arcade.board()), await arcade.status()));
}

async function startWithStillClock(arcade, link) {
  await arcade.openWithStillClock(link);
  await nextPair(arcade);
}

/** Places a pair for each list of moves, where `make(move)` is the key press or the tap. */
async function place(arcade, make, ...pairs) {
  for (const moves of pairs) {
    for (const move of [...moves, "drop"]) {
      await make(move);
      await arcade.pass();
    }
    await arcade.pass(LANDING_MS);
  }
}

/** Drops pairs where they enter until `#status` matches, and returns the match. */
async function pileUpUntil(arcade, make, pattern) {
  for (let pairs = 0; !pattern.test(await arcade.status()); pairs++) {
    assert.ok(pairs < 100, `waiting for ${pattern}: ${await arcade.status()}`);
    await place(arcade, make, []);
  }
  return (await arcade.status()).match(pattern);
}

/** The page's text and its pixels both show `stack` on the floor, with an empty row above it. */
async function expectStack(arcade, field, stack) {
  assert.deepEqual(stackOf(await arcade.board()), stack);
  const drawn = (await arcade.picture()).readPuyoField(field);
  assert.deepEqual(drawn.slice(-stack.length - 1), ["......", ...stack]);
}

async function playChain(arcade, make) {
  await arcade.pass(500);
  const field = (await arcade.picture()).findField(ROWS);
  await place(arcade, make, ...CHAIN.build);
  await expectStack(arcade, field, CHAIN.built);
  await place(arcade, make, CHAIN.trigger);
  await nextPair(arcade);
  assert.match(await arcade.status(), /Chain 2\..*Best chain 2\./);
  // The call-outs and sparks have to fade first.
  await arcade.pass(1500);
  await expectStack(arcade, field, CHAIN.leftOver);
}

arcadeTest("keys play a chain of two, and its score is there after a reload", async (arcade) => {
  const keys = byKeys(arcade, LEFT_PLAYER);
  await startWithStillClock(arcade, "puyo/endless?seed=7");
  await playChain(arcade, keys);
  const [, score] = await pileUpUntil(arcade, keys, /Game over\. Score (\d+)\. Best chain 2\./);
  assert.ok(Number(score) > 360, `the chain alone is worth 360, but the score is ${score}`);

  await arcade.page.clock.resume();
  await arcade.openMenu();
  await arcade.choose("Puyo", "ArrowRight");
  await arcade.choose("High scores");
  await arcade.waitForStatus(new RegExp(`^High scores\\. Puyo Endless.* 1: ${score},`));
});

arcadeTest("two players share the keys, send rocks, and play three rounds to a rematch", async (arcade) => {
  const [left, right] = [byKeys(arcade, LEFT_PLAYER), byKeys(arcade, RIGHT_PLAYER)];
  await startWithStillClock(arcade, "puyo/two-players?seed=7");
  await place(arcade, left, ["turn", "left", "left"]);
  assert.deepEqual(stackOf(await arcade.board()), ["RY...."]);

  // The page lists only the left field, so rocks there show that each of the right player's keys worked.
  await place(arcade, right, ...CHAIN.build, CHAIN.trigger);
  await arcade.passUntil(async () => assert.match((await arcade.board()).join(""), /#/));
  await pileUpUntil(arcade, left, /Player 2 wins the round\. Rounds 0 to 1\./);

  await nextPair(arcade);
  assert.deepEqual(stackOf(await arcade.board()), []);
  await pileUpUntil(arcade, right, /Player 1 wins the round\. Rounds 1 to 1\./);

  await nextPair(arcade);
  await pileUpUntil(arcade, left, /Player 2 wins, 2 to 1\. Seed 7\. Play again/);
  await arcade.pass(2000);
  await arcade.press("Enter");
  await nextPair(arcade);
  await pileUpUntil(arcade, right, /Player 1 wins the round\. Rounds 1 to 0\./);
});

const WITH_CLIPBOARD = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

arcadeTest("Practice copies and pastes fields through the clipboard", WITH_CLIPBOARD, async (arcade) => {
  const { page } = arcade;
  const linked = ["BRG...", "BBRG..", "RRGG.."];
  const waitForStack = (stack) => eventually(async () => assert.deepEqual(stackOf(await arcade.board()), stack));
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+KeyV");
  };
  await arcade.open("puyo/practice?seed=7");
  await arcade.waitForBoard(fallingKind);

  await paste(linked.join("\r\n").toLowerCase());
  await waitForStack(linked);
  await page.keyboard.press("Control+KeyC");
  const link = "https://www.puyop.com/s/pg0ra09i0";
  await eventually(async () => assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link));

  await arcade.press("KeyU");
  await waitForStack([]);
  await page.keyboard.press("Control+KeyV");
  await waitForStack(linked);

  await paste("RRGG..\nRRGG.");
  await arcade.waitForStatus(/row 2 is 5 cells wide, not 6/);
  await waitForStack(linked);
});

arcadeTest("thumbs play a chain, end the game and start another", { context: PHONE }, async (arcade) => {
  await startWithStillClock(arcade, "puyo/endless?seed=7");
  const fingers = await Fingers.on(arcade.page);
  const thumbs = (move) => fingers.tap(THUMBS[move]);
  await playChain(arcade, thumbs);
  await pileUpUntil(arcade, thumbs, /Game over\. Score \d+\. Best chain 2\./);
  await tapFocused(arcade, fingers);
  await nextPair(arcade);
  assert.deepEqual(stackOf(await arcade.board()), []);
});
