// A whole game of Tetris, as a newcomer plays it.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { zoneWithAnotherDate } from "../harness/local-date.js";
import { COLORS } from "../harness/picture.js";
import { ARROW_KEYS, LETTER_KEYS, fallingKind, keysToPlace, lockedCells } from "../harness/tetris-player.js";
import { dropPiece, expectBoardDrawn, findField, loseGame, startGame } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

const { timezoneId, date } = zoneWithAnotherDate();

async function playUntilALineClears(arcade) {
  for (let piece = 0; piece < 40; piece++) {
    const before = await arcade.waitForBoard(fallingKind);
    await arcade.press(...keysToPlace(before, piece % 2 ? ARROW_KEYS : LETTER_KEYS), piece % 2 ? "ArrowDown" : "KeyS");
    const after = await dropPiece(arcade);
    if (lockedCells(after).length < lockedCells(before).length + 4) return;
  }
  assert.fail("forty pieces cleared no line");
}

arcadeTest("a game from the menu to its end leaves a score with its date", { context: { timezoneId } }, async (arcade) => {
  await arcade.open();
  await arcade.waitForStatus(/^Menu\. Tetris\.$/);
  assert.deepEqual(await arcade.board(), []);
  await eventually(async () => assert.equal((await arcade.picture()).findButtons(COLORS.focused).length, 1));

  await arcade.press("Enter");
  await arcade.waitForStatus(/^Menu\. Tetris\. Marathon/);
  await arcade.press("Enter");
  const firstKind = fallingKind(await arcade.waitForBoard(fallingKind));
  const field = await findField(arcade);
  await arcade.press("KeyC");
  await arcade.waitForBoard((rows) => fallingKind(rows) && fallingKind(rows) !== firstKind);
  await playUntilALineClears(arcade);
  await dropPiece(arcade);
  await expectBoardDrawn(arcade, field);

  const { score, lines, level } = await loseGame(arcade);
  assert.ok(score > 100 && lines >= 1, `score ${score}, lines ${lines}`);
  assert.equal(level, 1);
  await arcade.waitForStatus(/Play again/);

  await arcade.page.reload();
  await arcade.waitForStatus(new RegExp(`Game over\\. Score ${score}\\.`));
  await arcade.openMenu();
  await arcade.choose("High scores");
  await arcade.waitForStatus(new RegExp(`^High scores\\. Tetris Marathon\\. 1: ${score},.*${date}`));
});

arcadeTest("the result stays while hard drop is hammered", async (arcade) => {
  // The page's clock moves only when told to, so a busy machine can't put a rest between presses.
  const { clock } = arcade.page;
  await clock.install({ time: 0 });
  await startGame(arcade);
  await clock.pauseAt(3_600_000);
  const tap = async (key) => {
    await arcade.press(key);
    await clock.fastForward(200);
    // A notice may follow the focused item.
    return { status: (await arcade.status()).split("Play again")[0], board: await arcade.board() };
  };

  const seen = [];
  while (seen.length < 50) seen.push(await tap("Space"));
  const sinceTheEnd = seen.slice(seen.findIndex(({ status }) => status.includes("Game over")));
  assert.ok(sinceTheEnd.length > 25, `the game took too long to end: ${seen.at(-1).status}`);
  for (const view of sinceTheEnd) assert.deepEqual(view, sinceTheEnd[0]);
  assert.equal(fallingKind(sinceTheEnd[0].board), undefined);

  await clock.fastForward(2000);
  assert.match((await tap("Space")).status, /Get ready/);
});

for (const [width, height, deviceScaleFactor] of [[320, 568, 2], [1001, 701, 1.25]]) {
  arcadeTest(
    `the field is whole in the window at ${width} x ${height} and density ${deviceScaleFactor}`,
    { context: { deviceScaleFactor } },
    async (arcade) => {
      await startGame(arcade);
      await arcade.page.setViewportSize({ width, height });
      await dropPiece(arcade);
      await expectBoardDrawn(arcade, await findField(arcade));
    },
  );
}
