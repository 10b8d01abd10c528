// A short game in Firefox and in WebKitGTK, with real keys. A script that the host adds reports `#status`.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startDesktop } from "../harness/desktop.js";
import { startHost } from "../harness/host.js";
import { eventually } from "../harness/wait.js";

// Each report waits for the last, so that they come in order.
const REPORTER = `<script>(function report() {
  fetch("status", { method: "POST", body: document.getElementById("status").textContent }).finally(() => setTimeout(report, 100));
})()</script>`;
/** A key that has changed nothing in this time is taken to have been ignored. */
const KEY_PATIENCE_MS = 8000;

async function firefox(folder, url) {
  const profile = join(folder, "profile");
  const preferences = {
    // All but this computer goes to a proxy that is the test's own host, which refuses it.
    "network.proxy.type": 1,
    "network.proxy.share_proxy_settings": true,
    ...Object.fromEntries(["http", "ssl"].map((kind) => [`network.proxy.${kind}`, "127.0.0.1"])),
    ...Object.fromEntries(["http", "ssl"].map((kind) => [`network.proxy.${kind}_port`, Number(new URL(url).port)])),
    "webgl.force-enabled": true,
    "browser.aboutwelcome.enabled": false,
    "browser.preonboarding.enabled": false,
    "termsofuse.bypassNotification": true,
    "datareporting.policy.dataSubmissionEnabled": false,
    "permissions.default.persistent-storage": 1,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  await mkdir(profile);
  await writeFile(join(profile, "user.js"), lines.join("\n"));
  return ["firefox-esr", "--no-remote", "--profile", profile, url];
}

/** Debian keeps it beside the library. */
function webKit(_folder, url) {
  const libraries = readdirSync("/usr/lib").find((name) => name.endsWith("-linux-gnu"));
  return [`/usr/lib/${libraries}/webkit2gtk-4.1/MiniBrowser`, url];
}

for (const [name, command] of Object.entries({ Firefox: firefox, WebKitGTK: webKit })) {
  test(`${name} plays, resumes after a reload, and copies while a replay moves`, { timeout: 600_000 }, async (t) => {
    let [status, reports] = ["", 0];
    const routes = {
      "index.html": (response, bytes) => response.writeHead(200, { "Content-Type": "text/html" }).end(bytes + REPORTER),
      async status(response, _bytes, body) {
        status = await text(body).catch(() => status);
        reports++;
        response.end();
      },
    };
    const host = await startHost({ routes });
    t.after(host.close);
    const desktop = await startDesktop(t);
    const until = (pattern, key) =>
      eventually(async () => {
        // The report that is on its way may be stale, and a key too many would choose from a result.
        const fresh = reports + 2;
        await eventually(() => assert.ok(reports >= fresh, "the page has stopped reporting"));
        if (key && !pattern.test(status)) {
          const [before, deadline] = [status, Date.now() + KEY_PATIENCE_MS];
          await desktop.pressSlowly(key);
          while (status === before && Date.now() < deadline) await sleep(25);
        }
        assert.match(status, pattern);
      });
    await desktop.openProgram(...(await command(desktop.folder, `${host.url}#tetris/classic?seed=7`)));
    await until(/Tetris Classic/);
    await desktop.click(20, 400);
    await until(/Playing/, "Return");
    await until(/Score [1-9]/, "space");
    await desktop.press("F5");
    await until(/Paused/);
    await desktop.click(20, 400);
    await desktop.press("Return");
    await until(/Game over/, "space");
    await until(/\. Review\./, "Down");
    await until(/\. Replay\./, "Right");
    await desktop.press("Return");
    await until(/^Replay/);
    await desktop.press("ctrl+c");
    await until(/Link copied/);
    await eventually(async () => assert.ok((await desktop.clipboard()).startsWith(`${host.url}#replay/`)));
    await desktop.press("Escape");
    await until(/\. High scores\./, "Down");
    await until(/\. Share\./, "Down");
    await desktop.press("Return");
    await eventually(async () => assert.ok((await desktop.clipboard()).startsWith(`${host.url}#race/`)));
  });
}
