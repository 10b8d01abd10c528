// The settings that depend on the browser: its storage, its preferences and its full screen.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { lockedCells } from "../harness/tetris-player.js";
import { startGame } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

arcadeTest("a rebound key works after a reload, and the old one no longer does", async (arcade) => {
  await arcade.openSettings();
  await arcade.choose("Keys");
  await arcade.choose("Hard drop Space");
  await arcade.press("KeyJ");
  await arcade.waitForStatus(/J is now Hard drop/);

  await startGame(arcade);
  await arcade.press("Space", "KeyJ", "KeyP");
  await arcade.waitForStatus(/Paused/);
  assert.equal(lockedCells(await arcade.board()).length, 4);
});

arcadeTest("motion follows the browser's preference, also as it changes", { context: { reducedMotion: "reduce" } }, async (arcade) => {
  const { page } = arcade;
  const isChangeOfScreenAnimated = async () => {
    await arcade.press("Enter");
    await arcade.pass();
    const first = await page.screenshot();
    await arcade.pass(400);
    const isAnimated = !first.equals(await page.screenshot());
    await arcade.press("Escape");
    await arcade.pass(400);
    return isAnimated;
  };
  await arcade.openWithStillClock();
  await arcade.press("ArrowUp");
  assert.equal(await isChangeOfScreenAnimated(), false);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await eventually(async () => assert.equal(await isChangeOfScreenAnimated(), true));
});

const expectFullScreen = (arcade, isOn) =>
  eventually(async () => assert.equal(await arcade.page.evaluate(() => document.fullscreenElement !== null), isOn));

const WITH_WINDOW = { needsWholeBrowser: true };

arcadeTest("full screen goes on and off from the settings, which follow the browser's way out", WITH_WINDOW, async (arcade) => {
  await arcade.openSettings();
  await arcade.choose("Full screen Off");
  await expectFullScreen(arcade, true);
  await arcade.choose("Full screen On");
  await expectFullScreen(arcade, false);

  await arcade.choose("Full screen Off");
  await expectFullScreen(arcade, true);
  await arcade.frames();
  await arcade.page.evaluate(() => document.exitFullscreen());
  await arcade.waitForStatus(/Full screen Off/);
});

arcadeTest("full screen comes back with the first press of the next visit", WITH_WINDOW, async (arcade) => {
  await arcade.openSettings();
  await arcade.choose("Full screen Off");
  await expectFullScreen(arcade, true);
  await arcade.openMenu();
  await arcade.press("Enter");
  await expectFullScreen(arcade, true);
  await arcade.waitForStatus(/^Menu\. Tetris\. Marathon/);
});
