// The native program on a display and in a data folder of its own.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Picture } from "./picture.js";
import { eventually } from "./wait.js";

const DRAG_SOURCE = fileURLToPath(new URL("drag_source.py", import.meta.url));

/** Starts Xvfb, and has the test `t` clear everything away. QUADCADE names the program. */
export async function startDesktop(t, environment = {}) {
  assert.ok(process.env.QUADCADE, "QUADCADE is not set: use .ci/run window, or set it to the program's path");
  const folder = await mkdtemp(join(tmpdir(), "quadcade-data-"));
  // -displayfd has Xvfb take a free display, and name it once it is ready.
  const options = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"];
  const xvfb = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  await once(xvfb, "spawn");
  const [number] = await once(xvfb.stdout, "data");
  const desktop = new Desktop({ DISPLAY: `:${parseInt(number)}`, QUADCADE_DATA_DIR: folder, HOME: folder, ...environment });
  t.after(async () => {
    await desktop.close();
    xvfb.kill();
    await rm(folder, { recursive: true, maxRetries: 10 });
  });
  return desktop;
}

class Desktop {
  /** All that the program has written to standard error while it had a window. */
  complaints = "";
  #env;
  #game;
  #closed;
  #window;

  constructor(environment) {
    // An empty configuration keeps the tests off the computer's speakers, and an empty list off public brokers.
    this.#env = { ...process.env, ALSA_CONFIG_PATH: "/dev/null", QUADCADE_RELAYS: "", LANGUAGE: "en", LC_ALL: "C.UTF-8", ...environment };
  }

  async run(program, ...words) {
    return (await promisify(execFile)(program, words, { env: this.#env, encoding: "buffer" })).stdout;
  }

  /** Starts a program on this display, which the caller must end. */
  start(program, ...words) {
    return spawn(program, words, { env: this.#env, stdio: "ignore" });
  }

  /** Runs a command that opens no window, and returns what it prints. */
  async command(...words) {
    return String(await this.run(process.env.QUADCADE, ...words));
  }

  get folder() {
    return this.#env.HOME;
  }

  open(...words) {
    return this.openProgram(process.env.QUADCADE, ...words);
  }

  /** Starts any program whose window is named for the game. */
  async openProgram(program, ...words) {
    this.#game = spawn(program, words, { env: this.#env, stdio: ["ignore", "ignore", "pipe"] });
    this.#closed = once(this.#game, "exit");
    this.#game.stderr.on("data", (text) => (this.complaints += text));
    await eventually(async () => {
      assert.equal(this.#game.exitCode, null, this.complaints);
      this.#window = String(await this.run("xdotool", "search", "--onlyvisible", "--name", "Quadcade")).trim();
      // With no window manager, nothing else gives it the keys.
      await this.run("xdotool", "windowfocus", "--sync", this.#window);
    });
  }

  /** Ends the program with no warning, so that only what it has already saved is left. */
  async close() {
    this.#game?.kill();
    await this.#closed;
  }

  /** The program gets no time until `act` is done, as on a busy computer. */
  async whileFrozen(act) {
    this.#game.kill("SIGSTOP");
    try {
      await act();
    } finally {
      this.#game.kill("SIGCONT");
    }
  }

  /** Taps keys, by X's names for them. With no delay, a tap can't last long enough to repeat. */
  async press(...keys) {
    for (const key of keys) await this.run("xdotool", "key", "--delay", "0", key);
  }

  /** Taps a key, and leaves time for its effect to be reported. */
  pressSlowly(key) {
    return this.run("xdotool", "key", "--delay", "0", key, "sleep", "0.5");
  }

  click(x, y) {
    return this.run("xdotool", "mousemove", "--window", this.#window, String(x), String(y), "click", "1");
  }

  async clipboard() {
    return String(await this.run("xclip", "-out", "-selection", "clipboard"));
  }

  /** Takes the window off the screen and puts it back, as minimising and restoring do. */
  hideAndShow() {
    return this.run("xdotool", "windowunmap", "--sync", this.#window, "sleep", "1", "windowmap", "--sync", this.#window);
  }

  /** Drags a file onto the window from a GTK program, as from a file manager. */
  async drop(path) {
    const source = spawn("/usr/bin/python3", [DRAG_SOURCE, path], { env: this.#env, stdio: "ignore" });
    try {
      const search = () => this.run("xdotool", "search", "--onlyvisible", "--name", "Drag source");
      const from = String(await eventually(search)).trim();
      const move = (window, x) => ["mousemove", "--window", window, String(x), "40", "sleep", "0.3"];
      const drag = [move(from, 20), "mousedown", "1", move(from, 60), move(this.#window, 300), move(this.#window, 320)];
      await this.run("xdotool", "sleep", "0.5", ...drag.flat(), "mouseup", "1", "sleep", "1");
    } finally {
      source.kill();
    }
  }

  async picture() {
    return new Picture(await this.run("import", "-silent", "-window", this.#window, "-quality", "10", "png24:-"));
  }
}
