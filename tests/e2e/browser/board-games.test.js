// Chess and tic-tac-toe, by mouse, touch and keys.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { arcadeTest } from "../harness/arcade.js";
import { Fingers, PHONE } from "../harness/fingers.js";
import { eventually } from "../harness/wait.js";

/** From the default theme. */
const SQUARES = [0xb4c0e8, 0x6273b4];
const [WHITE_PIECE, BLACK_PIECE] = [0xffffff, 0x11152b];
const CROSS = 0xff6673;

/** Finds the board by its colours, and returns what gives the middle of a square, with White at the bottom. */
function findBoard(arcade) {
  return eventually(async () => {
    const picture = await arcade.picture();
    let [left, top, right] = [Infinity, Infinity, 0];
    for (let y = 0; y < picture.height; y++) {
      for (let x = 0; x < picture.width; x++) {
        if (SQUARES.includes(picture.color(x, y))) [left, top, right] = [Math.min(left, x), Math.min(top, y), Math.max(right, x)];
      }
    }
    const cell = (right + 1 - left) / 8;
    assert.ok(Number.isInteger(cell) && cell > 0, "no board is drawn");
    return ([file, rank]) => ({
      x: Math.floor(left + ("abcdefgh".indexOf(file) + 0.5) * cell),
      y: Math.floor(top + (8.5 - Number(rank)) * cell),
    });
  });
}

async function openChess(arcade, link) {
  await arcade.open(link);
  await arcade.waitForStatus(/to move/);
  const middleOf = await findBoard(arcade);
  async function click(squares) {
    for (const { x, y } of squares.split(" ").map(middleOf)) await arcade.page.mouse.click(x, y);
  }
  return { middleOf, click };
}

function expectPixel(arcade, { x, y }, color) {
  return eventually(async () => assert.equal((await arcade.picture()).color(x, y), color));
}

arcadeTest("clicks and a drag play a mate", async (arcade) => {
  const { middleOf, click } = await openChess(arcade, "chess/two-players");
  const [from, to] = ["e2", "e4"].map(middleOf);
  await arcade.page.mouse.move(from.x, from.y);
  await arcade.page.mouse.down();
  await arcade.page.mouse.move(to.x, to.y, { steps: 4 });
  await arcade.page.mouse.up();
  await arcade.waitForStatus(/White played e4: pawn e2 to e4\. Black to move/);
  await click("e7 e5 f1 c4 b8 c6 d1 h5 g8 f6");
  await expectPixel(arcade, middleOf("h5"), WHITE_PIECE);
  await expectPixel(arcade, middleOf("f7"), BLACK_PIECE);
  await click("h5 f7");
  await arcade.waitForStatus(/Qxf7#.*White wins\. Checkmate\. Play again/);
  assert.equal((await arcade.board())[1], "pppp.Qpp");
});

arcadeTest("a finger cancels a promotion, and then picks a rook", { context: PHONE }, async (arcade) => {
  const { middleOf } = await openChess(arcade, "chess/two-players?fen=8/1P6/8/7k/8/8/8/K7_w_-_-_0_1");
  const fingers = await Fingers.on(arcade.page);
  for (const square of ["b7", "b8"]) await fingers.tap(middleOf(square));
  await arcade.waitForStatus(/Promote to queen/);
  await fingers.tap(middleOf("f3"));
  await arcade.waitForStatus(/White to move/);
  for (const square of ["b7", "b8", "b7"]) await fingers.tap(middleOf(square));
  await arcade.waitForStatus(/b8=R: pawn b7 to b8, becomes rook/);
  await expectPixel(arcade, middleOf("b8"), WHITE_PIECE);
});

arcadeTest("a game against the computer from the menu is back after a reload, history and all", async (arcade) => {
  await arcade.openMenu();
  await arcade.choose("Chess", "ArrowRight");
  await arcade.choose("Computer");
  await arcade.press("Enter", "ArrowUp", "ArrowUp", "Enter");
  const [reply] = await arcade.waitForStatus(/Black played .*?\./);
  const board = await arcade.board();
  await arcade.page.reload();
  await arcade.waitForBoard((rows) => rows.join() === board.join());
  assert.ok((await arcade.status()).includes(reply));
  await arcade.press("Comma");
  await arcade.waitForStatus(/White played e4.*Looking back/);
});

async function openSharing(arcade) {
  await arcade.press("Escape");
  await arcade.focusOn("Restart");
  await arcade.choose("Share", "ArrowRight");
}

const WITH_CLIPBOARD = { context: { permissions: ["clipboard-read", "clipboard-write"] } };

arcadeTest("a game goes out as a link and a file, and comes back by either", WITH_CLIPBOARD, async (arcade) => {
  const { page } = arcade;
  const { click } = await openChess(arcade, "chess/two-players");
  await click("d2 d4 g8 f6");
  const board = await arcade.waitForBoard((rows) => rows[2].includes("n"));
  await openSharing(arcade);
  await arcade.choose("Copy link");
  const link = await eventually(async () => {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(text.startsWith(`${arcade.url}#chess/`), text);
    return text;
  });
  await openSharing(arcade);
  await arcade.focusOn("Copy PGN");
  const [download] = await Promise.all([page.waitForEvent("download"), arcade.choose("Save PGN", "ArrowRight")]);
  const pgn = await readFile(await download.path(), "utf8");
  assert.match(pgn, /1\. d4 Nf6 \*/);

  await page.evaluate(() => localStorage.clear());
  await arcade.open(link.split("#")[1]);
  await arcade.waitForBoard((rows) => rows.join() === board.join());

  await arcade.openMenu();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "été.pgn"));
    return transfer;
  }, pgn);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await arcade.waitForBoard((rows) => rows.join() === board.join());
});

arcadeTest("a file is chosen from the page for sharing, and so is the same one again", async (arcade) => {
  await openChess(arcade, "chess/two-players");
  const file = { name: "été.pgn", mimeType: "text/plain", buffer: Buffer.from("1. h4 *") };
  for (let time = 0; time < 2; time++) {
    await openSharing(arcade);
    await arcade.focusOn("Copy FEN");
    const [chooser] = await Promise.all([arcade.page.waitForEvent("filechooser"), arcade.choose("Open a file", "ArrowRight")]);
    await chooser.setFiles(file);
    await arcade.waitForBoard((rows) => rows[4] === ".......P");
    await eventually(async () => assert.equal(await arcade.page.inputValue("#chooser"), ""));
    await arcade.press("KeyU");
    await arcade.waitForBoard((rows) => rows[4] === "........");
  }
});

arcadeTest("tic-tac-toe is won and then drawn, and the tally outlasts a reload", async (arcade) => {
  const mark = (cells) => arcade.press(...[...cells].map((cell) => `Digit${cell}`));
  await arcade.open("tictactoe/two-players");
  await arcade.waitForStatus(/X to move/);
  await mark("11425");
  await eventually(async () => assert.ok((await arcade.picture()).countPixels(CROSS) > 5000));
  await mark("3");
  await arcade.waitForStatus(/X wins\..* Congratulations!/);
  assert.deepEqual(await arcade.board(), ["XXX", "OO.", "..."]);

  await arcade.playAgain();
  await arcade.waitForStatus(/O to move/);
  await mark("513746829");
  await arcade.waitForStatus(/X 1, O 0, draws 1\. Draw\./);

  await arcade.page.reload();
  await arcade.waitForStatus(/Draw\./);
  await arcade.playAgain();
  await arcade.waitForStatus(/X to move/);
  await mark("14253");
  await arcade.waitForStatus(/X 2, O 0, draws 1/);
});
