// Fingers on the screen, through the browser's own touch input.

import assert from "node:assert/strict";
import { COLORS } from "./picture.js";
import { eventually } from "./wait.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Where that phone has its buttons, in either falling-block game. */
export const LEFT = { x: 40, y: 730 };
export const RIGHT = { x: 120, y: 730 };
export const TURN = { x: 350, y: 730 };
export const HARD_DROP = { x: 310, y: 810 };

/** Taps the button that has the focus, once the screen has settled. The clock must be still. */
export async function tapFocused(arcade, fingers) {
  await arcade.pass(1000);
  await fingers.tap((await arcade.picture()).findButtons(COLORS.focused)[0]);
  await arcade.pass();
}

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
