// The desktop in a room: its window against a browser, and `quadcade join`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { arcadeTest } from "../harness/arcade.js";
import { startBroker } from "../harness/broker.js";
import { startDesktop } from "../harness/desktop.js";
import { eventually } from "../harness/wait.js";

const SMALL = { context: { viewport: { width: 480, height: 360 } }, flags: ["--ignore-certificate-errors"] };

arcadeTest("the window plays a browser over TLS, and comes back from a crash", SMALL, async (browser, t) => {
  const broker = await startBroker(t, { tls: true });
  browser.host.relays = [broker.url];
  const desktop = await startDesktop(t, { QUADCADE_RELAYS: broker.url, SSL_CERT_FILE: broker.certificate });
  await browser.open("tetris/online?rounds=1&rival=puyo");
  await browser.waitForStatus(/1 player\./);
  await desktop.open(browser.page.url());
  await browser.waitForStatus(/2 players/);
  await browser.press("Enter");
  await desktop.pressSlowly("Return");
  await browser.waitForStatus(/Playing/);

  await desktop.close();
  await browser.waitForStatus(/Reconnecting/);
  await desktop.open(browser.page.url());
  await eventually(async () => {
    await desktop.press("space", "space");
    assert.match(await browser.status(), /You win/);
  });
  const [, winner] = await browser.waitForStatus(/(\w+ \w+) wins/);
  const replay = await eventually(async () => {
    const name = (await readdir(desktop.folder)).find((name) => /^replay-.*json$/.test(name));
    return JSON.parse(await desktop.command("verify", join(desktop.folder, name)));
  });
  assert.deepEqual([replay.game, replay.mode, replay.status, replay.winner], ["puyo", "online", "lost", winner]);
  assert.equal(desktop.complaints, "");
});

test("two computers agree on their match, and refuse a broker that is unlisted or untrusted", { timeout: 600_000 }, async (t) => {
  const [plain, secure] = [await startBroker(t), await startBroker(t, { tls: true })];
  const desktop = await startDesktop(t, { QUADCADE_RELAYS: plain.url });
  const words = ["join", "tictactoe/online", "--level", "3", "--matches", "1"];
  const host = spawn(process.env.QUADCADE, words, { env: { QUADCADE_RELAYS: plain.url }, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => host.kill());
  const [ended, lines] = [once(host, "exit"), createInterface(host.stdout)[Symbol.asyncIterator]()];
  const link = (await lines.next()).value;
  const theirs = JSON.parse(await desktop.command("join", link, "--level", "3", "--matches", "1"));
  const ours = JSON.parse((await lines.next()).value);
  assert.deepEqual([ours.result, ours.seat, theirs.seat, ours.replays], ["drawn", 0, 1, theirs.replays]);
  assert.equal(JSON.parse(await desktop.command("verify", ours.replays[0])).result, "1/2-1/2");
  assert.deepEqual(await ended, [0, null]);

  await assert.rejects(desktop.command("join", link.replace(plain.url, secure.url)), /not on your list/);
  const distrustful = await startDesktop(t, { QUADCADE_RELAYS: secure.url });
  await assert.rejects(distrustful.command("join", "chess/online"), /no answer from/);
});
