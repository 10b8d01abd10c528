// What a desktop does to a window: it drops files on it, and hides and shows it.

import assert from "node:assert/strict";
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { startDesktop } from "../harness/desktop.js";
import { ROOT } from "../harness/host.js";
import { COLORS } from "../harness/picture.js";
import { eventually } from "../harness/wait.js";

const showsMenu = (desktop) =>
  eventually(async () => assert.equal((await desktop.picture()).findButtons(COLORS.focused).length, 1));

test("a file that is dropped from a file manager opens", { timeout: 600_000 }, async (t) => {
  const desktop = await startDesktop(t);
  const path = join(desktop.folder, "my backup é.txt");
  await copyFile(join(ROOT, "tests/fixtures/backup-v1.json"), path);
  await desktop.open();
  await showsMenu(desktop);
  await desktop.drop(path);
  await eventually(async () => assert.match(await desktop.command("scores"), /184250/));
});

test("a window that is shown again is drawn again", { timeout: 600_000 }, async (t) => {
  const desktop = await startDesktop(t);
  await desktop.open("games");
  await showsMenu(desktop);
  await desktop.hideAndShow();
  await showsMenu(desktop);
});
