// Whatever is wrong with localStorage, play goes on and the player is told.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { fallingKind } from "../harness/tetris-player.js";
import { dropPiece, loseGame, startGame } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

const SCORES = "quadcade.scores";

async function playAGame(arcade) {
  await arcade.startMarathonFromMenu();
  await arcade.waitForBoard(fallingKind);
  return loseGame(arcade);
}

function fillStorage() {
  for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // Too long: try half as much.
    }
  }
}

arcadeTest("with storage blocked, scores last for the visit", async (arcade) => {
  await arcade.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  });
  await arcade.openMenu();
  await arcade.waitForStatus(/won't be kept: the browser blocks storage/);
  const { score } = await playAGame(arcade);
  await arcade.focusOn("Figures");
  await arcade.choose("High scores", "ArrowRight");
  await arcade.waitForStatus(new RegExp(`1: ${score},`));
});

arcadeTest("a browser with no storage at all plays", { flags: ["--disable-local-storage"] }, async (arcade) => {
  await arcade.openMenu();
  await arcade.waitForStatus(/won't be kept/);
  await playAGame(arcade);
});

arcadeTest("when storage fills, a high score keeps its replay and an unfinished game stays", async (arcade) => {
  await startGame(arcade, "tetris/classic");
  await dropPiece(arcade);
  await startGame(arcade);
  await loseGame(arcade);
  const valued = Object.entries(await arcade.stored())
    .filter(([key, text]) => key.startsWith("quadcade.replay-") || text.includes('"listed":true'));
  assert.equal(valued.length, 2);

  await arcade.page.evaluate(fillStorage);
  await startGame(arcade);
  await loseGame(arcade);
  await arcade.waitForStatus(/Storage is full/);
  const stored = await arcade.stored();
  for (const [key, text] of valued) assert.equal(stored[key], text);
});

arcadeTest("storage that is full of other things keeps the scores it had", async (arcade) => {
  await arcade.openMenu();
  await playAGame(arcade);
  const saved = (await arcade.stored())[SCORES];
  assert.ok(saved);

  await arcade.page.evaluate((kept) => {
    for (const key of Object.keys(localStorage)) if (key !== kept) localStorage.removeItem(key);
  }, SCORES);
  await arcade.openMenu();
  await arcade.page.evaluate(fillStorage);
  await playAGame(arcade);
  await arcade.waitForStatus(/Could not be saved\. Storage is full/);
  assert.equal((await arcade.stored())[SCORES], saved);
});

arcadeTest("each damaged save is set aside, and new scores are kept", async (arcade) => {
  // nanoserde loops for ever on the first and panics on the second; the third is not Unicode.
  const damaged = ['{"a":1,"z":[1,2', '{"a":1,"z":}', "\ud800", ""];
  await arcade.openMenu();
  for (const text of damaged) {
    await arcade.page.evaluate(([key, json]) => localStorage.setItem(key, JSON.parse(json)), [SCORES, JSON.stringify(text)]);
    await arcade.openMenu();
    await arcade.waitForStatus(/damaged/);
  }
  const { score } = await playAGame(arcade);

  await arcade.openMenu();
  assert.doesNotMatch(await arcade.status(), /damaged/);
  await arcade.choose("High scores");
  await arcade.waitForStatus(new RegExp(`1: ${score},`));
  const stored = await arcade.stored();
  assert.deepEqual(damaged.map((_, index) => stored[`${SCORES}.damaged-${index + 1}`]), damaged);
});

const storedEntries = async (arcade) => JSON.parse((await arcade.stored())[SCORES]).tables[0].entries;

arcadeTest("two tabs that finish games in turn keep both sets of scores", async (first) => {
  const tabs = [first, await first.inAnotherTab()];
  for (const tab of tabs) await tab.openMenu();
  const scores = [];
  for (const tab of [...tabs, ...tabs]) {
    await tab.page.bringToFront();
    await (scores.length < 2 ? tab.startMarathonFromMenu() : tab.press("KeyR"));
    await tab.waitForBoard(fallingKind);
    scores.push((await loseGame(tab)).score);
  }
  await eventually(async () => {
    assert.deepEqual((await storedEntries(first)).map(({ score }) => score), scores.toSorted((a, b) => b - a));
  });
});

arcadeTest("a clock that jumps neither stops a game nor spoils its score", async (arcade) => {
  await arcade.page.addInitScript(() => {
    const steady = performance.now.bind(performance);
    window.asleepMs = 0;
    performance.now = () => steady() + window.asleepMs;
  });
  await startGame(arcade);
  for (const date of ["1969-01-01", "2090-01-01", "+020000-01-01"]) {
    await arcade.page.evaluate((date) => {
      Date.now = () => Date.parse(date);
      window.asleepMs += 86_400_000;
    }, date);
    await dropPiece(arcade);
  }
  const { score } = await loseGame(arcade);
  const [{ ticks }] = await storedEntries(arcade);
  assert.ok(ticks < 60 * 3600, `the game took ${ticks} ticks`);
  await arcade.openMenu();
  await arcade.choose("High scores");
  await arcade.waitForStatus(new RegExp(`1: ${score},.*9999-12-31`));
});
