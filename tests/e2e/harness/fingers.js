// Fingers on the screen, through the browser's own touch input.

import assert from "node:assert/strict";
import { eventually } from "./wait.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export class Fingers {
  #page;
  #session;
  #sent = 0;
  #places = new Map();

  static async on(page) {
    const fingers = new Fingers();
    fingers.#session = await page.context().newCDPSession(page);
    fingers.#page = page;
    await page.evaluate(() => {
      window.touchesFelt = 0;
      for (const type of ["pointerdown", "pointermove", "pointerup"]) {
        addEventListener(type, (event) => (window.touchesFelt += event.pointerType === "touch"));
      }
    });
    return fingers;
  }

  /** The browser can answer before the page has had the touch, so this waits for the page. */
  async #send(type, touchPoints = [...this.#places.values()]) {
    await this.#session.send("Input.dispatchTouchEvent", { type, touchPoints });
    this.#sent += 1;
    await eventually(async () => assert.equal(await this.#page.evaluate(() => window.touchesFelt), this.#sent));
  }

  down(id, { x, y }) {
    this.#places.set(id, { id, x, y });
    return this.#send("touchStart");
  }

  move(id, { x, y }) {
    this.#places.set(id, { id, x, y });
    return this.#send("touchMove");
  }

  up(id) {
    const place = this.#places.get(id);
    this.#places.delete(id);
    return this.#send("touchEnd", [place]);
  }

  /** Taps with a finger of its own, so others may stay down. */
  async tap(place) {
    await this.down(9, place);
    await this.up(9);
  }
}
