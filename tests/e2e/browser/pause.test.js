import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { fallingKind } from "../harness/tetris-player.js";
import { dropPiece, startGame } from "../harness/tetris.js";

async function expectPaused(arcade) {
  await arcade.waitForStatus(/^Tetris Marathon\. Paused\. Seed \w+\. Resume/);
  const rows = await arcade.board();
  assert.equal(rows.length, 20);
  assert.equal(fallingKind(rows), undefined);
}

async function expectResumed(arcade, kind) {
  assert.equal(fallingKind(await arcade.waitForBoard(fallingKind)), kind);
  assert.doesNotMatch(await arcade.status(), /Paused/);
}

for (const key of ["KeyP", "Escape"]) {
  arcadeTest(`${key} pauses and resumes, and no key plays in between`, async (arcade) => {
    await startGame(arcade);
    const kind = fallingKind(await dropPiece(arcade));
    await arcade.press(key);
    await expectPaused(arcade);
    await arcade.press("KeyC", key);
    await expectResumed(arcade, kind);
  });
}

arcadeTest("losing the focus pauses", async (arcade) => {
  const kind = fallingKind(await startGame(arcade));
  await arcade.page.locator("canvas").blur();
  await expectPaused(arcade);
  await arcade.press("Enter");
  await expectResumed(arcade, kind);
});

arcadeTest("a game in a frame pauses when the page around it is clicked", async (arcade) => {
  const { page, url } = arcade;
  await page.route(`${url}outer.html`, (route) => {
    const body = `<link rel="icon" href="data:,"><input><iframe src="${url}#tetris/marathon" width="600" height="500">`;
    return route.fulfill({ contentType: "text/html", body });
  });
  await page.goto(`${url}outer.html`);
  const frame = page.frameLocator("iframe");
  await frame.locator("#board", { hasText: /[a-z]/ }).waitFor({ state: "attached" });
  await page.locator("input").click();
  await frame.locator("#status", { hasText: "Paused" }).waitFor({ state: "attached" });
});
