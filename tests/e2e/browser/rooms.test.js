// Browser against browser, through real brokers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { arcadeTest } from "../harness/arcade.js";
import { startBroker } from "../harness/broker.js";
import { topOut } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

const SMALL = { context: { viewport: { width: 480, height: 360 } }, flags: ["--ignore-certificate-errors"] };
const NO_ANSWER = /WebSocket/;

async function openRoom(host, link) {
  await host.open(link);
  await host.waitForStatus(/1 player\./);
  return new URL(host.page.url()).hash.slice(1);
}

async function meet(host, link) {
  const [room, guest] = [await openRoom(host, link), await host.inFreshProfile()];
  await guest.open(room);
  for (const player of [host, guest]) await player.waitForStatus(/2 players.* Ready\.$/);
  return guest;
}

async function start(players, sign) {
  for (const player of players) await player.press("Enter");
  for (const player of players) await player.waitForStatus(sign);
}

const stack = async (player) => (await player.board()).join("\n").replace(/[a-z]/g, ".");

arcadeTest("a match outlasts a reload, Back and a dead broker", { ...SMALL, expectedProblems: NO_ANSWER }, async (host, t) => {
  const brokers = [await startBroker(t), await startBroker(t, { tls: true })];
  host.host.relays = brokers.map(({ url }) => url);
  const guest = await meet(host, "tetris/online?rounds=1");
  assert.match(await guest.status(), new RegExp(`Carried, encrypted, by .*${brokers[1].host}`));
  await start([host, guest], /Playing/);

  await brokers[0].kill();
  await guest.press("Space", "Space");
  await guest.frames();
  const before = await stack(guest);
  await guest.page.reload();
  await guest.waitForStatus(/Playing/);
  assert.equal(await stack(guest), before);

  await host.page.goBack();
  await host.waitForStatus(/Your seat waits/);
  await guest.waitForStatus(/Reconnecting/);
  await host.page.goForward();
  await host.waitForStatus(/Playing/);

  await topOut(guest);
  const [, winner] = await host.waitForStatus(/You win! (\w+ \w+) wins/);
  assert.match(await guest.status(), new RegExp(`${winner} wins`));
  await sleep(1000);
  await start([host, guest], /Get ready|Playing/);
});

arcadeTest("a page that gets no animation frames or timers plays on", SMALL, async (host, t) => {
  host.host.relays = [(await startBroker(t)).url];
  const guest = await meet(host, "puyo/online?rounds=1");
  await start([host, guest], /Playing/);
  // As in a hidden tab. Playwright's own tabs are never hidden.
  await host.page.evaluate(() => {
    window.requestAnimationFrame = window.setTimeout = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
  });
  await sleep(4000);
  assert.doesNotMatch(await guest.status(), /Reconnecting/);
  await topOut(guest);
  await host.waitForStatus(/You win/);
});

arcadeTest("a second tab is a second player, and the QR code is the link", async (host, t) => {
  host.host.relays = [(await startBroker(t)).url];
  const room = await openRoom(host, "tictactoe/online");
  await eventually(async () => {
    const scanned = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "png:-"], { input: await host.page.screenshot() });
    assert.equal(String(scanned).trim(), host.page.url());
  });

  const guest = await host.inAnotherTab();
  await guest.open(room);
  for (const player of [host, guest]) await player.waitForStatus(/2 players/);
  await start([host, guest], /X to move/);
  for (const [ply, cell] of [1, 4, 2, 5, 3].entries()) {
    const mover = [host, guest][ply % 2];
    await mover.waitForStatus(/Your turn/);
    await mover.press(`Digit${cell}`);
    await mover.waitForBoard((rows) => rows.join("")[cell - 1] !== ".");
  }
  await host.waitForStatus(/You win/);
  await guest.waitForStatus(/Game over/);
});

arcadeTest("nothing connects unasked, and an unknown broker is named first", SMALL, async (host, t) => {
  const [listed, unknown] = [await startBroker(t), await startBroker(t)];
  host.host.relays = [unknown.url];
  const room = await openRoom(host, "chess/online");
  host.host.relays = [listed.url];
  const [guest, sockets] = [await host.inFreshProfile(), []];
  guest.page.on("websocket", (socket) => sockets.push(socket.url()));
  await guest.openMenu();
  await guest.open(room);
  await guest.waitForStatus(new RegExp(`not on your list.*${unknown.host}`));
  await guest.page.reload();
  await guest.waitForStatus(/Cancel\.$/);
  assert.deepEqual(sockets, []);
  await guest.choose("Connect");
  await guest.waitForStatus(/2 players/);
  assert.deepEqual(sockets, [`${unknown.url}/`]);
});

arcadeTest("a page says when live play is off, or no broker answers", { expectedProblems: NO_ANSWER }, async (arcade, t) => {
  await arcade.open("tetris/online");
  await arcade.waitForStatus(/Live play is off/);
  const broker = await startBroker(t);
  await broker.kill();
  await arcade.page.evaluate((url) => localStorage.setItem("quadcade.settings", `{"version":1,"brokers":"${url}"}`), broker.url);
  await arcade.open("tetris/online");
  await arcade.waitForStatus(new RegExp(`No answer from ${broker.host}`));
});
