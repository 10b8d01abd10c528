import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { fallingKind, withoutFalling } from "../harness/tetris-player.js";
import { dropPiece, loseGame, startGame } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

async function firstPieces(arcade, link) {
  let kinds = fallingKind(await startGame(arcade, link));
  while (kinds.length < 6) kinds += fallingKind(await dropPiece(arcade));
  // A finished game leaves nothing for the next visit to resume.
  await loseGame(arcade);
  return kinds;
}

for (const [link, title, level] of [
  ["tetris/marathon", "Marathon", 1],
  ["tetris/classic", "Classic", 0],
  ["tetris/marathon?level=5&seed=a", "Marathon", 5],
]) {
  arcadeTest(`#${link} starts ${title} at level ${level} with no press`, async (arcade) => {
    await startGame(arcade, link);
    await arcade.waitForStatus(new RegExp(`^Tetris ${title}`));
    assert.equal((await loseGame(arcade)).level, level);
  });
}

arcadeTest("a seed, of any text, fixes the order of the pieces", async (arcade) => {
  const order = await firstPieces(arcade, "tetris/marathon?seed=crème brûlée");
  assert.equal(await firstPieces(arcade, "tetris/marathon?seed=crème brûlée"), order);
  assert.notEqual(await firstPieces(arcade, "tetris/marathon?seed=7"), order);
});

arcadeTest("a bad link opens the menu with a message", async (arcade) => {
  for (const [link, culprit] of [
    ["pinball/marathon", /pinball/],
    ["tetris/backwards", /backwards/],
    ["tetris/marathon?level=999", /level/],
    ["%ff%", /no game/],
  ]) {
    await arcade.open(link);
    await arcade.waitForStatus(/^Menu.*Bad link/);
    await arcade.waitForStatus(culprit);
    assert.deepEqual(await arcade.board(), []);
  }
});

arcadeTest("a link typed into an open page is followed", async (arcade) => {
  await arcade.openMenu();
  for (const [mode, title] of [["classic", /^Tetris Classic/], ["marathon", /^Tetris Marathon/]]) {
    await arcade.page.goto(`${arcade.url}#tetris/${mode}`);
    await arcade.waitForStatus(title);
    await arcade.waitForBoard(fallingKind);
  }
});

arcadeTest("the browser's Back goes up one screen, also after a reload, and Forward returns", async (arcade) => {
  await arcade.openMenu();
  await arcade.startMarathonFromMenu();
  await arcade.waitForBoard(fallingKind);
  const stack = withoutFalling(await dropPiece(arcade));
  await arcade.press("KeyP");
  await arcade.choose("Settings");
  await arcade.waitForStatus(/^Settings/);
  await arcade.page.reload();
  await arcade.waitForStatus(/^Settings/);
  for (const screen of [/Paused/, /^Menu\. Tetris\. Continue/, /^Menu\. Continue Tetris Marathon/]) {
    await arcade.page.goBack();
    await arcade.waitForStatus(screen);
  }
  for (const screen of [/^Menu\. Tetris\./, /Paused/]) {
    await arcade.page.goForward();
    await arcade.waitForStatus(screen);
  }
  assert.deepEqual(await arcade.board(), stack);
});

arcadeTest("a game that a second tab has played on is not rewound by the first", async (first) => {
  await startGame(first);
  await dropPiece(first);
  await first.press("KeyP");
  const second = await first.inAnotherTab();
  await second.open("games");
  await second.waitForStatus(/^Unfinished games: 1\./);
  await second.press("Enter");
  await second.waitForStatus(/Paused/);
  await second.press("Enter");
  await second.waitForBoard(fallingKind);
  const stack = withoutFalling(await dropPiece(second));
  await second.press("KeyP");

  await first.page.bringToFront();
  await eventually(async () => {
    await first.press("KeyP");
    await first.frames();
    assert.deepEqual(withoutFalling(await first.board()), stack);
  });
});
