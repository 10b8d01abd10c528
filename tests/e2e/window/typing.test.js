// Names that take more than a key for each letter.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readFile, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { startDesktop } from "../harness/desktop.js";
import { COLORS } from "../harness/picture.js";
import { eventually } from "../harness/wait.js";

/** Settings is at the foot of the menu, and the name four from its end. */
const TO_THE_NAME = ["Up", "Right", "Right", "Return", "Up", "Up", "Up", "Up", "Up", "Return"];

async function typeName(desktop, keys) {
  await desktop.open();
  await eventually(async () => assert.equal((await desktop.picture()).findButtons(COLORS.focused).length, 1));
  for (const key of [...TO_THE_NAME, ...keys]) await desktop.pressSlowly(key);
}

const expectName = (desktop, name) =>
  eventually(async () => assert.equal(JSON.parse(await readFile(join(desktop.folder, "settings.json"), "utf8")).name, name));

test("dead keys put accents on a name", { timeout: 600_000 }, async (t) => {
  const desktop = await startDesktop(t);
  await desktop.run("setxkbmap", "br");
  await typeName(desktop, ["J", "o", "dead_tilde", "a", "x", "BackSpace", "o", "Return", "x"]);
  await expectName(desktop, "João");
});

test("an input method composes a Korean name, and typing goes on if it stops", { timeout: 600_000 }, async (t) => {
  // uim serves only a language's locale, and a new machine has none. Any in UTF-8 will do under that name.
  const locales = await mkdtemp(join(tmpdir(), "quadcade-locales-"));
  t.after(() => rm(locales, { recursive: true }));
  await symlink("/usr/lib/locale/C.utf8", join(locales, "ko_KR.UTF-8"));
  const desktop = await startDesktop(t, { XMODIFIERS: "@im=uim", LOCPATH: locales, LC_ALL: "ko_KR.UTF-8" });
  const method = desktop.start("uim-xim", "--engine=byeoru");
  t.after(() => method.kill());
  await eventually(async () => assert.match(String(await desktop.run("xprop", "-root", "XIM_SERVERS")), /uim/));
  await typeName(desktop, ["shift+space", ..."rlaals", "shift+space"]);
  await expectName(desktop, "김민");

  // The game learns of the method's end and of the next key in one frame.
  await desktop.whileFrozen(async () => {
    method.kill();
    await once(method, "exit");
    await desktop.press("a");
  });
  for (const key of ["b", "Return"]) await desktop.pressSlowly(key);
  await expectName(desktop, "김민ab");
});
