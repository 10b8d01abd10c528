// Gamepads that the page takes for real ones.

/** Indexes in the standard mapping. */
export const BUTTON = { a: 0, b: 1, y: 3, rightTrigger: 7, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs a pad in. A bare event lacks the `gamepad` field, as one made by a script often does. */
export async function plugIn(page, { index = 0, isEventBare = false, mapping = "standard" } = {}) {
  await page.evaluate(
    ([index, isEventBare, mapping]) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const gamepad = { index, connected: true, id: "Test pad", mapping, axes: [0, 0, 0, 0], buttons };
      (window.gamepads ??= [null, null, null, null])[index] = gamepad;
      navigator.getGamepads = () => window.gamepads;
      dispatchEvent(Object.assign(new Event("gamepadconnected"), isEventBare ? {} : { gamepad }));
    },
    [index, isEventBare, mapping],
  );
  const change = (action, value) => page.evaluate(action, [index, value]);
  return {
    hold: (button) => change(([index, button]) => (window.gamepads[index].buttons[button].pressed = true), button),
    release: (button) => change(([index, button]) => (window.gamepads[index].buttons[button].pressed = false), button),
    tilt: (x, y) => change(([index, axes]) => (window.gamepads[index].axes = axes), [x, y, 0, 0]),
    unplug: () =>
      change(([index]) => {
        window.gamepads[index] = null;
        dispatchEvent(new Event("gamepaddisconnected"));
      }),
  };
}
