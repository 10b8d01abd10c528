import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { plugInMicrophone } from "../harness/microphone.js";
import { dropPiece, startGame } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

const AS_FOR_A_STRANGER = { flags: ["--autoplay-policy=document-user-activation-required"] };

/** Opens a game, and waits for its first piece with no input of any kind. */
async function watchGameStart(arcade) {
  const microphone = await plugInMicrophone(arcade.page);
  await arcade.open("tetris/marathon?seed=7");
  await eventually(async () => assert.match(await microphone.text("board"), /[a-z]/));
  assert.equal(await microphone.evaluate("navigator.userActivation.hasBeenActive"), false);
  return microphone;
}

async function hearGameStart(arcade) {
  const microphone = await watchGameStart(arcade);
  await arcade.press("KeyQ");
  await microphone.waitFor((heard) => heard.expectTune());
  return microphone;
}

arcadeTest("the tune plays after a first touch", { ...AS_FOR_A_STRANGER, context: { hasTouch: true } }, async (arcade) => {
  const microphone = await watchGameStart(arcade);
  await arcade.page.touchscreen.tap(400, 300);
  await microphone.waitFor((heard) => heard.expectTune());
});

arcadeTest("Escape can't unlock sound, but logs no warning, and the next key does", AS_FOR_A_STRANGER, async (arcade) => {
  const microphone = await watchGameStart(arcade);
  await arcade.press("Escape");
  await eventually(async () => assert.match(await microphone.text("status"), /\. Paused\./));
  await arcade.press("Enter");
  await microphone.waitFor((heard) => heard.expectTune());
});

arcadeTest("the first key in the menu starts its tune", AS_FOR_A_STRANGER, async (arcade) => {
  const microphone = await plugInMicrophone(arcade.page);
  await arcade.open();
  await eventually(async () => assert.match(await microphone.text("status"), /^Menu/));
  await arcade.press("ArrowDown");
  await microphone.waitForSound();
  await microphone.waitFor((heard) => assert.ok(new Set(heard.pitches()).size >= 6, "there is no tune"));
});

arcadeTest("the music stops for a pause, and comes back", AS_FOR_A_STRANGER, async (arcade) => {
  const microphone = await hearGameStart(arcade);
  await arcade.press("KeyP");
  await microphone.waitForSilence();
  await arcade.press("KeyP");
  await microphone.waitFor((heard) => assert.ok(new Set(heard.pitches()).size >= 6, "there is no tune"));
});

arcadeTest("M mutes the music and the effects, and brings them back", AS_FOR_A_STRANGER, async (arcade) => {
  const microphone = await hearGameStart(arcade);
  await arcade.press("KeyM");
  await microphone.waitForSilence();
  await dropPiece(arcade);
  await microphone.waitFor((heard) => assert.ok(heard.seconds >= 1 && heard.peak === 0, "the drop is heard"));
  await arcade.press("KeyM");
  await microphone.waitForSound();
});

arcadeTest("a hidden tab is silent, though it has no frames", AS_FOR_A_STRANGER, async (arcade) => {
  const microphone = await hearGameStart(arcade);
  // A headless tab is never hidden.
  await arcade.page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await microphone.waitForSilence();
});

arcadeTest("the music goes on with no frames", AS_FOR_A_STRANGER, async (arcade) => {
  const microphone = await hearGameStart(arcade);
  await arcade.page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    window.takeTape();
  });
  await microphone.waitFor((heard) => assert.ok(heard.seconds >= 3 && heard.from(-1).peak > 0.005, "it has run out"));
});

const WITH_A_POLICY = { ...AS_FOR_A_STRANGER, expectedProblems: /Content Security Policy/ };

arcadeTest("the tune plays where a policy forbids workers", WITH_A_POLICY, async (arcade) => {
  await arcade.page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      const policy = { httpEquiv: "Content-Security-Policy", content: "worker-src 'self'" };
      document.head.append(Object.assign(document.createElement("meta"), policy));
    }),
  );
  await hearGameStart(arcade);
  assert.deepEqual(arcade.page.workers(), []);
});

arcadeTest("with no Web Audio the game plays on", async (arcade) => {
  await arcade.page.addInitScript(() => delete window.AudioContext);
  await startGame(arcade);
  await dropPiece(arcade);
  await dropPiece(arcade);
});
