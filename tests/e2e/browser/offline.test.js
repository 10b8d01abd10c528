// The site installs, loads with no network, and takes each new deployment whole.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";
import { buildNumber, patient, published } from "../harness/deployment.js";
import { Picture } from "../harness/picture.js";
import { dropPiece, startGame } from "../harness/tetris.js";
import { eventually } from "../harness/wait.js";

const [FIRST, SECOND, THIRD] = [1, 2, 3].map(buildNumber).map(patient);

/** A test whose host begins with the first build. */
function deploymentTest(name, body) {
  arcadeTest(name, { routes: published(FIRST) }, async (arcade) => {
    // Playwright turns the browser's cache off while it has any route.
    await arcade.page.context().unrouteAll();
    await arcade.page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (game, imports) => {
        window.wasmBuild = new TextDecoder().decode(WebAssembly.Module.customSections(game, "quadcade-build")[0]);
        return instantiate(game, imports);
      };
    });
    await body(arcade);
  });
}

/** Loads the site once, and expects the page and the wasm that run to be of build `number`. */
async function expectBuild(arcade, number, path = "") {
  await arcade.page.goto("about:blank");
  await arcade.page.goto(arcade.url + path, { waitUntil: "commit" });
  await arcade.waitForStatus(/^Menu/);
  const builds = await arcade.page.evaluate(() => [document.documentElement.dataset.build[0], window.wasmBuild[0]]);
  assert.deepEqual(builds.map(Number), [number, number]);
}

function waitUntilKept(arcade) {
  const folder = () => arcade.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL.replace(/[^/]*$/, ""));
  return eventually(async () => assert.equal(await folder(), arcade.page.url()));
}

/** Runs `body` with no host, and with nothing in the browser's own cache to help. */
async function whileOffline(arcade, body) {
  const session = await arcade.page.context().newCDPSession(arcade.page);
  await session.send("Network.clearBrowserCache");
  arcade.host.isDown = true;
  await body();
  arcade.host.isDown = false;
}

arcadeTest("the site is installable, with icons of the sizes it names", { needsWholeBrowser: true }, async (arcade) => {
  const { page, url } = arcade;
  await arcade.openMenu();
  await page.locator("link[rel=manifest]").waitFor({ state: "attached" });
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual([...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")], []);

  const link = (rel) => page.locator(`link[rel=${rel}]`).getAttribute("href");
  const icons = [
    ...JSON.parse(data).icons,
    { src: await link("apple-touch-icon"), sizes: "180x180" },
    { src: await link("icon"), sizes: "32x32" },
  ];
  for (const { src, sizes } of icons) {
    const picture = new Picture(Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer()));
    assert.equal(`${picture.width}x${picture.height}`, sizes);
  }
});

deploymentTest("after one visit, and one download of the wasm, it plays with no network", async (arcade) => {
  await expectBuild(arcade, 1);
  await waitUntilKept(arcade);
  assert.equal(arcade.host.requested.filter((name) => name === "quadcade.wasm").length, 1);
  await whileOffline(arcade, async () => {
    await arcade.page.context().setOffline(true);
    await expectBuild(arcade, 1, "index.html?from=home");
    await startGame(arcade);
    await dropPiece(arcade);
  });
});

deploymentTest("a second deployment runs on the next load, and takes the place of the first", async (arcade) => {
  await expectBuild(arcade, 1);
  await waitUntilKept(arcade);
  arcade.host.routes = published(SECOND);
  await expectBuild(arcade, 2);
  await whileOffline(arcade, () => expectBuild(arcade, 2));
  const countWasms = async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys("quadcade.wasm", { ignoreSearch: true })).length;
  };
  assert.equal(await arcade.page.evaluate(countWasms), 1);
});

deploymentTest("the first deployment runs until all of the second has been uploaded", async (arcade) => {
  const halfOf = (name) => ({ [name]: SECOND[name].subarray(0, SECOND[name].length >> 1) });
  await expectBuild(arcade, 1);
  await waitUntilKept(arcade);
  for (const routes of [
    published({ ...FIRST, "quadcade.wasm": SECOND["quadcade.wasm"] }),
    published({ ...SECOND, "quadcade.wasm": FIRST["quadcade.wasm"] }),
    published({ ...SECOND, ...halfOf("quadcade.wasm") }),
    published({ ...SECOND, ...halfOf("index.html") }),
    { ...published(SECOND), "index.html": (response) => response.writeHead(404).end() },
  ]) {
    arcade.host.routes = routes;
    await expectBuild(arcade, 1);
  }
  arcade.host.routes = published(SECOND);
  await expectBuild(arcade, 2);
});

deploymentTest("a host that never answers leaves the kept game to start", async (arcade) => {
  arcade.host.routes = published(buildNumber(1));
  await expectBuild(arcade, 1);
  await waitUntilKept(arcade);
  arcade.host.routes = { "index.html": () => {} };
  await expectBuild(arcade, 1);
});

deploymentTest("another site at the same address is not hidden", async (arcade) => {
  await expectBuild(arcade, 1);
  await waitUntilKept(arcade);
  arcade.host.routes = published({ "index.html": '<link rel="icon" href="data:,"><title>Moved</title>' });
  await arcade.open();
  assert.equal(await arcade.page.title(), "Moved");
});

deploymentTest("two copies on one host keep their own builds", async (arcade) => {
  arcade.host.routes = { ...published(FIRST), ...published(SECOND, "beta/") };
  for (const [number, folder] of [[1, ""], [2, "beta/"]]) {
    await expectBuild(arcade, number, folder);
    await waitUntilKept(arcade);
  }
  arcade.host.routes = published(THIRD);
  await expectBuild(arcade, 3);
  await whileOffline(arcade, async () => {
    await expectBuild(arcade, 2, "beta/");
    await expectBuild(arcade, 3);
  });
});

deploymentTest("with no service worker, a stale page renews itself and a half upload is named", async (arcade) => {
  await arcade.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await expectBuild(arcade, 1);
  arcade.host.routes = published({ ...FIRST, "quadcade.wasm": SECOND["quadcade.wasm"] });
  await arcade.open();
  await arcade.waitForStatus(/different versions/);
  arcade.host.routes = published(SECOND);
  await expectBuild(arcade, 2);
});
