// The page starts on any static host, and says why when it can't.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readdir } from "node:fs/promises";
import { arcadeTest } from "../harness/arcade.js";
import { DIST } from "../harness/host.js";
import { fallingKind, withoutFalling } from "../harness/tetris-player.js";
import { dropPiece, expectBoardDrawn, findField, startGame } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

/** The message is both read out and in sight. */
async function expectFailure(arcade, pattern) {
  await arcade.waitForStatus(pattern);
  assert.ok(await arcade.page.getByRole("alert").filter({ hasText: pattern }).isVisible());
  assert.ok(await arcade.page.getByRole("progressbar").isHidden());
}

const serveWasm = (answer) => ({ "quadcade.wasm": answer });

arcadeTest("the page and the wasm alone are a working site", async (arcade) => {
  const extras = (await readdir(DIST)).filter((name) => !["index.html", "quadcade.wasm"].includes(name));
  arcade.host.routes = Object.fromEntries(extras.map((name) => [name, (response) => response.writeHead(404).end()]));
  await startGame(arcade);
  await eventually(() => assert.deepEqual(arcade.host.requested, ["index.html", "quadcade.wasm", "probe.js"]));
  await dropPiece(arcade);
  assert.equal(await arcade.page.locator("link[rel=manifest]").count(), 0);
});

const slowLine = new EventEmitter();
const stallHalfway = serveWasm(async (response, bytes) => {
  const half = bytes.length >> 1;
  response.writeHead(200, { "Content-Type": "application/wasm" }).write(bytes.subarray(0, half));
  await once(slowLine, "resume");
  response.end(bytes.subarray(half));
});

arcadeTest("progress shows while the wasm loads", { routes: stallHalfway }, async (arcade) => {
  await arcade.open();
  const bar = arcade.page.getByRole("progressbar");
  await eventually(async () => assert.equal((await bar.evaluate((bar) => bar.value)).toFixed(2), "0.50"));
  assert.ok(await bar.isVisible());
  slowLine.emit("resume");
  await arcade.waitForStatus(/^Menu/);
  assert.ok(await bar.isHidden());
});

arcadeTest(
  "the game starts though the host sends the wrong MIME type",
  { routes: serveWasm((response, bytes) => response.writeHead(200, { "Content-Type": "text/plain" }).end(bytes)) },
  async (arcade) => {
    await startGame(arcade);
  },
);

arcadeTest(
  "a missing wasm is named",
  { routes: serveWasm((response) => response.writeHead(404).end()), expectedProblems: /status of 404/ },
  async (arcade) => {
    await arcade.open();
    await expectFailure(arcade, /quadcade\.wasm, could not be loaded.*404/s);
  },
);

arcadeTest(
  "a page served in place of the wasm is named",
  { routes: serveWasm((response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Home</h1>")) },
  async (arcade) => {
    await arcade.open();
    await expectFailure(arcade, /quadcade\.wasm, is missing or damaged/);
  },
);

arcadeTest("a browser with WebGL off is told so", { flags: ["--disable-3d-apis"] }, async (arcade) => {
  await arcade.open();
  await expectFailure(arcade, /needs WebGL/);
});

arcadeTest("a browser with no SIMD is told to update", async (arcade) => {
  await arcade.page.addInitScript(() => (WebAssembly.validate = () => false));
  await arcade.open();
  await expectFailure(arcade, /needs WebAssembly SIMD/);
});

arcadeTest("a panic shows its words, file and line, as text that can be selected", { expectedProblems: /page error: unreachable/ }, async (arcade) => {
  // Plays a driver that has no high precision, which only the game's own shader asks for.
  await arcade.page.addInitScript(() => {
    const { shaderSource } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.replace("varying highp", "varying unknown"));
    };
  });
  await arcade.open();
  const report = /platform\/graphics\.rs:\d+.*refused the game's shader/s;
  await expectFailure(arcade, report);
  const { x, y, width, height } = await arcade.page.getByRole("alert").boundingBox();
  await arcade.page.mouse.move(x + 1, y + 1);
  await arcade.page.mouse.down();
  await arcade.page.mouse.move(x + width - 1, y + height - 1);
  await arcade.page.mouse.up();
  assert.match(await arcade.page.evaluate(() => String(getSelection())), report);
});

const loseGraphics = ({ page }) =>
  page.evaluate(() => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
const LOST = { expectedProblems: /CONTEXT_LOST/ };

arcadeTest("losing the graphics reloads into the saved game", LOST, async (arcade) => {
  await arcade.openMenu();
  await arcade.startMarathonFromMenu();
  await arcade.waitForBoard(fallingKind);
  const stack = withoutFalling(await dropPiece(arcade));
  await Promise.all([arcade.page.waitForEvent("load"), loseGraphics(arcade)]);
  await arcade.waitForStatus(/Marathon\. Paused/);
  assert.deepEqual(await arcade.board(), stack);
  await arcade.press("Enter");
  await expectBoardDrawn(arcade, await findField(arcade));
});

arcadeTest("graphics that are lost again at once are explained, with no endless reloading", LOST, async (arcade) => {
  await arcade.page.addInitScript(() => (performance.now = () => 60_000));
  await arcade.openMenu();
  await Promise.all([arcade.page.waitForEvent("load"), loseGraphics(arcade)]);
  await arcade.waitForStatus(/^Menu/);
  await loseGraphics(arcade);
  await expectFailure(arcade, /took the graphics away/);
  await arcade.frames(30);
  await expectFailure(arcade, /took the graphics away/);
});
