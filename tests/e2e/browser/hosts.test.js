// The page as hosts and browsers really have it: in a frame, beside other scripts, with less than it asks for.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { PHONE } from "../harness/fingers.js";
import { plugIn } from "../harness/gamepad.js";
import { startHost } from "../harness/host.js";
import { eventually } from "../harness/wait.js";

const withHtml = (change) => ({
  "index.html": (response, bytes) => response.writeHead(200, { "Content-Type": "text/html" }).end(change(String(bytes))),
});
const ITCH_ALLOWS = "autoplay; fullscreen *; gamepad; web-share";
const FINISHED_CHESS = "chess/two-players?moves=f2f3.e7e5.g2g4.d8h4";

arcadeTest("another script's failure leaves the game running", { expectedProblems: /404|analytics/ }, async (arcade) => {
  await arcade.open("tetris/practice");
  await arcade.waitForStatus(/Playing/);
  await arcade.page.evaluate(async () => {
    const missing = Object.assign(document.createElement("script"), { src: "missing.js" });
    await new Promise((resolve) => document.head.append(Object.assign(missing, { onerror: resolve })));
    document.head.append(Object.assign(document.createElement("script"), { text: "throw new Error('analytics')" }));
  });
  await arcade.press("KeyP");
  await arcade.waitForStatus(/Paused/);
});

arcadeTest("the game starts with no depth textures", async (arcade) => {
  await arcade.page.addInitScript(() => {
    const { getExtension } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_depth_texture" ? null : getExtension.call(this, name);
    };
  });
  await arcade.openMenu();
});

arcadeTest(
  "in another site's frame, Share copies the owner's address and the storage is called unsafe",
  { routes: withHtml((html) => html.replace('content="" />', 'content="https://example.org/play" />')) },
  async (arcade) => {
    const html = `<textarea></textarea><iframe width=700 height=500 allow="${ITCH_ALLOWS}" src="${arcade.url}#${FINISHED_CHESS}">`;
    const portal = await startHost({ routes: withHtml(() => html) });
    try {
      // The usual profiles refuse any host but the site's.
      const page = await arcade.page.context().browser().newPage();
      await page.goto(portal.url.replace("127.0.0.1", "localhost"));
      const frame = page.frames()[1];
      const status = () => frame.locator("#status").textContent();
      await eventually(async () => assert.match(await status(), /Black wins/));
      await frame.locator("canvas").click({ position: { x: 2, y: 300 } });
      await page.keyboard.press("Control+KeyC");
      await eventually(async () => assert.match(await status(), /PGN copied/));
      await page.keyboard.press("KeyP");
      await arcade.inFrame(frame).choose("Share");
      await eventually(async () => assert.match(await status(), /Link copied/));
      await page.locator("textarea").first().press("Control+KeyV");
      assert.equal(await page.locator("textarea").first().inputValue(), `https://example.org/play#${FINISHED_CHESS}`);
      await frame.evaluate(() => (location.hash = "tictactoe/two-players"));
      await frame.locator("canvas").press("Digit5");
      await frame.evaluate(() => (location.hash = "games"));
      await eventually(async () => assert.match(await status(), /may delete/));
    } finally {
      portal.close();
    }
  },
);

arcadeTest("a refused copy shows text to select, and a refused paste a box to paste into", async (arcade) => {
  const { page } = arcade;
  await page.addInitScript(() => {
    document.execCommand = () => false;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await arcade.open("puyo/practice?field=pg0ra09i0");
  await arcade.waitForStatus(/Playing/);
  await arcade.press("KeyP");
  await arcade.choose("Copy");
  await page.locator("#text-box").waitFor();
  assert.equal(await page.locator("#box-text").inputValue(), "https://www.puyop.com/s/pg0ra09i0");
  assert.doesNotMatch(await arcade.status(), /copied/);
  await page.keyboard.press("Control+KeyC");
  await page.locator("#box-close").click();

  await arcade.open("chess/two-players");
  await arcade.waitForStatus(/White to move/);
  await arcade.press("KeyT");
  await arcade.waitForStatus(/^Share/);
  await arcade.press("ArrowRight", "Enter");
  await page.locator("#text-box").waitFor();
  await page.keyboard.press("Control+KeyV");
  await arcade.waitForStatus(/^Puyo Practice/);
});

arcadeTest("a phone gets its share sheet", { context: PHONE }, async (arcade) => {
  await arcade.page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await arcade.open(FINISHED_CHESS);
  await arcade.waitForStatus(/Black wins/);
  await arcade.press("KeyT");
  await arcade.waitForStatus(/^Share/);
  await arcade.press("Enter");
  await eventually(async () => assert.equal(await arcade.page.evaluate(() => window.shared), `${arcade.url}#${FINISHED_CHESS}`));
  assert.doesNotMatch(await arcade.status(), /copied/);
});

arcadeTest("a paste of 10,000 games has them all", async (arcade) => {
  await arcade.openMenu();
  await arcade.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", `[Event "${"x".repeat(250)}"]\n1. e4 *\n`.repeat(10_000));
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await arcade.waitForStatus(/Pick a game, of 10000/);
});

arcadeTest("keys are labelled by the layout's map, and Ctrl+Z undoes", async (arcade) => {
  await arcade.page.addInitScript(() => {
    const getLayoutMap = async () => new Map(Object.entries({ KeyA: "q", KeyQ: "a" }));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
  });
  await arcade.open("tetris/practice");
  await arcade.waitForStatus(/Playing/);
  await arcade.press("Space");
  await arcade.waitForBoard((rows) => /[A-Z]/.test(rows.join("")));
  await arcade.page.keyboard.press("Control+KeyZ");
  await arcade.waitForBoard((rows) => !/[A-Z]/.test(rows.join("")));
  await arcade.openSettings();
  await arcade.choose("Keys");
  await arcade.waitForStatus(/Left Q/);
});

arcadeTest("a gamepad with no standard mapping is asked for its buttons", async (arcade) => {
  await arcade.openMenu();
  const pad = await plugIn(arcade.page, { mapping: "" });
  await arcade.waitForStatus(/Press left/);
  await pad.tilt(0, 1);
  await arcade.waitForStatus(/Press right/);
  await pad.hold(11);
  await arcade.waitForStatus(/Press up/);
});

arcadeTest("a long replay moves out of localStorage, and is there after a reload and in another tab", async (arcade) => {
  await arcade.openMenu();
  const other = await arcade.inAnotherTab();
  await other.openMenu();
  await arcade.page.bringToFront();
  await arcade.open(`tetris/marathon?seed=${"long".repeat(600)}`);
  await eventually(async () => {
    await arcade.press("Space");
    assert.match(await arcade.status(), /Game over/);
  });
  await eventually(async () => assert.ok(!Object.keys(await arcade.stored()).some((key) => key.includes("replay-"))));
  await arcade.openMenu();
  for (const tab of [arcade, other]) {
    await tab.page.bringToFront();
    await tab.choose("High scores");
    await tab.choose("Watch number 1");
    await tab.waitForStatus(/^Replay/);
  }
});
