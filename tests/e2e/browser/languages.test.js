// What languages take from the browser: its preference, its input methods and its encodings.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { eventually } from "../harness/wait.js";

const language = (arcade) => arcade.page.getAttribute("html", "lang");

arcadeTest("the page is in the browser's language until the settings name one", { context: { locale: "ja-JP" } }, async (arcade) => {
  await arcade.open();
  await arcade.waitForStatus(/^メニュー。/);
  assert.equal(await language(arcade), "ja");
  await arcade.press("ArrowUp", "ArrowRight", "ArrowRight", "Enter");
  await arcade.waitForStatus(/^設定。/);
  await arcade.press("ArrowRight", "ArrowRight");
  await arcade.waitForStatus(/^Ajustes\. Español\./);
  assert.equal(await language(arcade), "es");

  const other = await arcade.inAnotherTab();
  await other.open();
  await other.waitForStatus(/^Menú\./);
  assert.equal(await language(other), "es");
});

const NO_GAME = { routes: { "quadcade.wasm": (response) => response.writeHead(404).end() }, expectedProblems: /404/ };

arcadeTest("a game that can't be loaded says so in the browser's language", { ...NO_GAME, context: { locale: "ko" } }, async (arcade) => {
  await arcade.open();
  await arcade.waitForStatus(/\p{Script=Hangul}.*quadcade\.wasm|quadcade\.wasm.*\p{Script=Hangul}/u);
  assert.equal(await language(arcade), "ko");
});

arcadeTest("a name is composed with an input method, and its Enter is not the game's", async (arcade) => {
  const method = await arcade.page.context().newCDPSession(arcade.page);
  const compose = (text) => method.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await arcade.openSettings();
  await arcade.choose("Your name");
  await arcade.waitForStatus(/^Your name/);
  await arcade.press("KeyA", "KeyB", "Backspace", "Space");
  await compose("さくら");
  await arcade.waitForStatus(/^Your name a さくら\./);
  await compose("桜");
  await method.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 229 });
  await method.send("Input.insertText", { text: "桜" });
  await arcade.waitForStatus(/^Your name a 桜\./);
  await arcade.press("Enter");
  await arcade.waitForStatus(/^Settings/);
  assert.equal(JSON.parse((await arcade.stored())["quadcade.settings"]).name, "a 桜");
  await arcade.press("Escape");
  await arcade.waitForStatus(/^Menu/);
});

arcadeTest("typing goes to the end, wherever a shortcut or a click has moved the unseen caret", async (arcade) => {
  await arcade.openSettings();
  await arcade.choose("Your name");
  await arcade.waitForStatus(/^Your name/);
  await arcade.page.keyboard.type("ab cd");
  await arcade.page.keyboard.press("Control+ArrowLeft");
  await arcade.press("KeyX");
  await arcade.waitForStatus(/^Your name ab cdx\./);
  await arcade.page.dblclick("#typing", { position: { x: 8, y: 8 } });
  await arcade.press("KeyY");
  await arcade.waitForStatus(/^Your name ab cdxy\./);
  await arcade.page.keyboard.press("Control+KeyA");
  await arcade.press("Delete", "KeyZ");
  await arcade.waitForStatus(/^Your name z\./);
});

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const PROSE = "The king and the queen are in the centre of the board, and it is the end of the game. ".repeat(8);
const FILES = [
  ["Ståhlberg – Réti", bytes("1. e4 {St", [0xe5], "hlberg ", [0x96], " R", [0xe9], "ti} *")],
  ["Réti", bytes(`1. e4 {Réti. ${PROSE}} *`)],
  ["王手", Buffer.from("\ufeff1. e4 {王手} *", "utf16le")],
  ["これはよいてです", bytes("1. e4 {", ...Array(4).fill(Buffer.from("82b182ea82cd82e682a282c482c582b7", "hex")), "} *")],
  ["Peña", bytes(" ".repeat(100_000), "1. e4 {Pe", [0xf1], "a} *")],
];

arcadeTest("a file is read in the encoding that it was saved in", async (arcade) => {
  for (const [comment, buffer] of FILES) {
    await arcade.open("chess/analysis");
    await arcade.waitForStatus(/Analysis/);
    await arcade.page.setInputFiles("#chooser", { name: "game.pgn", mimeType: "text/plain", buffer });
    await eventually(async () => {
      await arcade.press("End");
      assert.ok((await arcade.status()).includes(comment), await arcade.status());
    });
  }
});
