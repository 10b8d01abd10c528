// Recorded games in the browser: the same results as natively, resuming, sharing, racing and reviewing.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { arcadeTest } from "../harness/arcade.js";
import { fallingKind, withoutFalling } from "../harness/tetris-player.js";
import { dropPiece, loseGame, startGame, topOut } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

const FIXTURES = new URL("../../fixtures/replays-v1/", import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FIXTURES), "utf8").trim();

/** What the page says at the end of the game that `quadcade verify` reported so. */
function ending({ mode, status, rounds, score, ticks }) {
  if (rounds) return `${Math.max(...rounds)} to ${Math.min(...rounds)}`;
  if (status !== "won" || !["sprint", "dig"].includes(mode)) return `Score ${score}.`;
  const two = (number) => String(Math.floor(number)).padStart(2, "0");
  return `Time ${Math.floor(ticks / 3600)}:${two((ticks / 60) % 60)}.${two(((ticks % 60) * 100) / 60)}.`;
}

arcadeTest("a recorded game of every mode ends as it does natively", async (arcade) => {
  const names = readdirSync(FIXTURES).filter((name) => name.endsWith(".txt"));
  assert.equal(names.length, 13);
  await arcade.openMenu();
  for (const name of names) {
    const native = JSON.parse(fixture(name.replace(".txt", ".json")));
    await arcade.page.evaluate((link) => (location.hash = link), fixture(name));
    await arcade.waitForStatus(/^Replay of .*Playing/);
    await arcade.press("End");
    const [status] = await arcade.waitForStatus(/The end.*/);
    assert.ok(status.includes(ending(native)), `${name}: ${status}`);
    const board = await arcade.board();
    const floor = [...board.map((row) => row.replace(/./g, ".")), ...native.field];
    assert.deepEqual(board, floor.slice(-board.length), name);
  }
});

arcadeTest(
  "a link copied in one profile is raced in a fresh one",
  { context: { permissions: ["clipboard-read", "clipboard-write"] } },
  async (arcade) => {
    const first = await startGame(arcade, "tetris/ultra");
    const stack = withoutFalling(await dropPiece(arcade));
    const { score } = await loseGame(arcade);
    await arcade.focusOn("Review");
    await arcade.choose("Replay", "ArrowRight");
    await arcade.waitForStatus(/^Replay of Tetris Ultra/);
    await arcade.choose("Copy link", "ArrowRight");
    const link = await eventually(async () => {
      const text = await arcade.page.evaluate(() => navigator.clipboard.readText());
      assert.ok(text.startsWith(`${arcade.url}#replay/`), text);
      return text;
    });

    const friend = await arcade.inFreshProfile();
    await friend.page.goto(`${link}).`);
    await friend.waitForStatus(/^Replay of Tetris Ultra/);
    assert.deepEqual(await friend.stored(), {});
    await friend.choose("Race", "ArrowRight");
    assert.equal(fallingKind(await friend.waitForBoard(fallingKind)), fallingKind(first));
    await friend.waitForStatus(new RegExp(`Ghost race, lead -${score}\\.`));
    assert.deepEqual(withoutFalling(await dropPiece(friend)), stack);
    await topOut(friend);
    await friend.waitForStatus(/Game over.*(win|Level with the ghost)/);
  },
);

arcadeTest("a game begun in the menu is there after a reload, and in a new tab", async (arcade) => {
  await arcade.openMenu();
  await arcade.startMarathonFromMenu();
  await arcade.waitForBoard(fallingKind);
  await dropPiece(arcade);
  const stack = withoutFalling(await dropPiece(arcade));
  await arcade.page.reload();
  await arcade.waitForStatus(/Marathon\. Paused/);
  assert.deepEqual(await arcade.board(), stack);
  await arcade.openMenu();
  await arcade.waitForStatus(/Continue Tetris Marathon/);
  await arcade.press("Enter");
  await arcade.waitForStatus(/Paused/);
  await arcade.press("Enter");
  assert.deepEqual(withoutFalling(await arcade.waitForBoard(fallingKind)), stack);
});

arcadeTest("a link that is cut short says so", async (arcade) => {
  await arcade.open(fixture("tetris-sprint.txt").slice(0, 500));
  await arcade.waitForStatus(/^Menu.*cut short/);
});

arcadeTest("a lost game is reviewed with one press, and tried again", async (arcade) => {
  await startGame(arcade, "tetris/sprint?seed=7");
  await topOut(arcade);
  await arcade.focusOn("Review");
  await eventually(async () => {
    if ((await arcade.status()).includes("Game over")) await arcade.press("Enter");
    assert.match(await arcade.status(), /rated for speed\. Turning point: Piece \d+, fault 1 of 4\. The [IOTSZJL] /);
  });
  await arcade.press("ArrowDown");
  await arcade.choose("Try it again", "ArrowRight");
  await arcade.waitForStatus(/^Find a better move/);
  await arcade.press("Space");
  await arcade.waitForStatus(/^No better/);
  await arcade.choose("Play on from here");
  await arcade.waitForStatus(/^Tetris Sprint\. Playing/);
});

arcadeTest("the computer's garbage rises under the player", async (arcade) => {
  await startGame(arcade, "tetris/computer?level=8&seed=7");
  await eventually(async () => {
    await arcade.press("Space");
    await arcade.frames(90);
    assert.ok((await arcade.board()).join().includes("#"));
  });
});
