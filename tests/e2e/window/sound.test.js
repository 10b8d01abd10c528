// ALSA is given a configuration of the test's own, so no real device is touched.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { startDesktop } from "../harness/desktop.js";
import { COLORS } from "../harness/picture.js";
import { Recording } from "../harness/recording.js";
import { lockedCells } from "../harness/tetris-player.js";
import { eventually } from "../harness/wait.js";

const RATE = 48_000;
const FRAME_BYTES = 4;

/** Starts a game whose default device is `device(file)`, and returns a way to read that file. */
async function startGame(t, device) {
  const folder = await mkdtemp(join(tmpdir(), "quadcade-sound-"));
  const [configuration, capture] = [join(folder, "alsa.conf"), join(folder, "out.raw")];
  await writeFile(configuration, `pcm.!default { ${device(capture)} }`);
  const desktop = await startDesktop(t, { ALSA_CONFIG_PATH: configuration });
  t.after(() => rm(folder, { recursive: true }));
  // A link's game would pause as the window is given the focus.
  await desktop.open();
  await eventually(async () => assert.equal((await desktop.picture()).findButtons(COLORS.focused).length, 1));
  await desktop.press("Return", "Return");
  async function listen() {
    const bytes = await readFile(capture);
    const leftSample = (_, frame) => bytes.readInt16LE(frame * FRAME_BYTES) / 32768;
    return new Recording(Float32Array.from({ length: bytes.length / FRAME_BYTES }, leftSample), RATE);
  }
  return { desktop, listen };
}

test("ALSA gets the tune, and silence in a pause", { timeout: 600_000 }, async (t) => {
  const toFile = (file) => `type file; slave.pcm { type null }; file "${file}"; format "raw"`;
  const { desktop, listen } = await startGame(t, toFile);
  await eventually(async () => (await listen()).expectTune());
  await desktop.press("p");
  await eventually(async () => assert.equal((await listen()).from(-2).peak, 0));
  assert.equal(desktop.complaints, "");
});

test("with no device the game plays on and prints nothing", { timeout: 600_000 }, async (t) => {
  const { desktop } = await startGame(t, () => 'type plug; slave.pcm "missing"');
  const field = await eventually(async () => (await desktop.picture()).findField());
  await eventually(async () => {
    await desktop.press("space");
    assert.ok(lockedCells((await desktop.picture()).readField(field)).length > 12);
  });
  await desktop.close();
  assert.equal(desktop.complaints, "");
});
