// The built site in a browser of its own, seen and driven as a player would.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isOurBroker } from "./broker.js";
import { launchChromium } from "./chromium.js";
import { startHost } from "./host.js";
import { Picture } from "./picture.js";
import { eventually } from "./wait.js";

const FRAME_MS = 20;

/**
 * A test that also fails on any console error or warning, page error, dialog or request to another host,
 * and on any socket but to a broker that it has started. Its body gets the site and the test.
 *
 * Options, all optional:
 * - `flags`: Chromium's command line.
 * - `needsWholeBrowser`: it can't run in the headless shell that CHROMIUM_SHELL may name, which starts much sooner.
 * - `context`: Playwright's options, such as `viewport`, `hasTouch` or `timezoneId`.
 * - `routes`: files that the host answers in its own way (see host.js).
 * - `expectedProblems`: a pattern for the problems that the test provokes.
 */
export function arcadeTest(name, ...optionsAndBody) {
  const body = optionsAndBody.pop();
  const { flags, needsWholeBrowser, context: contextOptions, routes, expectedProblems } = optionsAndBody[0] ?? {};
  test(name, { timeout: 600_000 }, async (t) => {
    const host = await startHost({ routes });
    t.after(host.close);
    const browser = await launchChromium(flags, needsWholeBrowser ? undefined : process.env.CHROMIUM_SHELL);
    t.after(() => browser.close());
    const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...contextOptions });
    const problems = [];
    await watchForProblems(context, host, problems);
    const unexpected = () => problems.filter((problem) => !expectedProblems?.test(problem));
    try {
      await body(new Arcade(await context.newPage(), host, problems), t);
    } catch (error) {
      unexpected().forEach((problem) => t.diagnostic(problem));
      throw error;
    }
    assert.deepEqual(unexpected(), []);
  });
}

async function watchForProblems(context, host, problems) {
  context.on("page", (page) => {
    page.on("websocket", (socket) => isOurBroker(socket.url()) || problems.push(`socket: ${socket.url()}`));
  });
  context.on("console", (message) => {
    if (["error", "warning", "assert"].includes(message.type())) problems.push(`console: ${message.text()}`);
  });
  context.on("weberror", (report) => problems.push(`page error: ${report.error().message}`));
  context.on("dialog", (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await context.route(
    (url) => url.origin !== new URL(host.url).origin,
    (route) => {
      problems.push(`request to another host: ${route.request().url()}`);
      return route.abort();
    },
  );
}

class Arcade {
  #problems;
  #frame;

  constructor(page, host, problems, frame = page.mainFrame()) {
    this.#frame = frame;
    this.#problems = problems;
    this.page = page;
    this.host = host;
    this.url = host.url;
  }

  /** Loads the page afresh, at a link such as `tetris/classic?seed=7`. */
  async open(link = "") {
    await this.page.goto("about:blank");
    await this.page.goto(link ? `${this.url}#${link}` : this.url);
  }

  /** The same site in a profile that shares nothing with this one. */
  async inFreshProfile(options = {}) {
    const context = await this.page.context().browser().newContext({ viewport: this.page.viewportSize(), ...options });
    await watchForProblems(context, this.host, this.#problems);
    return new Arcade(await context.newPage(), this.host, this.#problems);
  }

  /** The same site, with the same storage. */
  async inAnotherTab() {
    return new Arcade(await this.page.context().newPage(), this.host, this.#problems);
  }

  /** The same site in a frame of another page, for its keys and its status. */
  inFrame(frame) {
    return new Arcade(frame.page(), this.host, this.#problems, frame);
  }

  /** Taps each key in turn. Down and up are sent together, or a busy machine would make a hold of a tap. */
  async press(...keys) {
    for (const key of keys) await Promise.all([this.page.keyboard.down(key), this.page.keyboard.up(key)]);
  }

  /** Resolves once the game has drawn everything sent so far. */
  async frames(count = 2) {
    await this.#frame.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Opens a link with a clock that moves only by `pass`, so a busy machine can't stretch a tap or a flick. */
  async openWithStillClock(link) {
    await this.page.clock.install({ time: 0 });
    await this.open();
    await this.waitForStatus(/./);
    await this.page.clock.pauseAt(3_600_000);
    // Only now, so that no piece falls unseen.
    if (link) await this.page.goto(`${this.url}#${link}`);
  }

  /** Moves a still clock on, in frames that are short enough for the game to drop no ticks. */
  async pass(milliseconds = FRAME_MS) {
    // A game that sleeps needs one step for its timer, and a short one for the frame that it then asks for.
    for (let left = milliseconds; left > 0; left -= 200) {
      const step = Math.min(left, 200);
      if (step > FRAME_MS) await this.page.clock.fastForward(step - FRAME_MS);
      await this.page.clock.fastForward(Math.min(step, FRAME_MS));
    }
  }

  /** Moves a still clock on until `check` stops throwing, and returns its result. */
  passUntil(check) {
    return eventually(async () => {
      await this.pass(100);
      return check();
    });
  }

  #text(id) {
    return this.#frame.evaluate((id) => document.getElementById(id).textContent, id);
  }

  status() {
    return this.#text("status");
  }

  /** The rows of `#board`, from the top. */
  async board() {
    return (await this.#text("board")).split("\n").filter(Boolean);
  }

  /** Waits until `#status` matches, and returns the match. */
  waitForStatus(pattern) {
    return eventually(async () => {
      const status = await this.status();
      assert.match(status, pattern);
      return status.match(pattern);
    });
  }

  /** Waits until `isReady(rows)`, and returns the rows. */
  waitForBoard(isReady) {
    return eventually(async () => {
      const rows = await this.board();
      assert.ok(isReady(rows), `waiting for ${isReady}, but the board is\n${rows.join("\n")}`);
      return rows;
    });
  }

  /** Presses `key` until the focus is on the item that `#status` calls `label`. */
  focusOn(label, key = "ArrowDown") {
    return eventually(async () => {
      await this.frames();
      const status = await this.status();
      if (status.includes(`. ${label}.`)) return;
      await this.press(key);
      assert.fail(`the focus does not reach "${label}": ${status}`);
    });
  }

  async choose(label, key) {
    await this.focusOn(label, key);
    await this.press("Enter");
  }

  /** A result takes Enter for a late move, but the restart key always means it. */
  playAgain() {
    return this.press("KeyR");
  }

  async openMenu() {
    await this.open();
    await this.waitForStatus(/^Menu/);
  }

  async openSettings() {
    await this.openMenu();
    await this.focusOn("High scores");
    await this.choose("Settings", "ArrowRight");
    await this.waitForStatus(/^Settings/);
  }

  /** From the first screen, where Tetris has the focus, and Marathon has it on the next. */
  startMarathonFromMenu() {
    return this.press("Enter", "Enter");
  }

  async picture() {
    return new Picture(await this.page.screenshot());
  }

  /** Everything in localStorage. It travels as JSON, which keeps even broken Unicode. */
  async stored() {
    return JSON.parse(await this.page.evaluate(() => JSON.stringify({ ...localStorage })));
  }
}
