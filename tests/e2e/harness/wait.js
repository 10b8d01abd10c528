import { setTimeout as sleep } from "node:timers/promises";

/** Only a failing test waits this long, so it can be generous to a busy machine. */
const PATIENCE_MS = 60_000;

/** Repeats `check` until it stops throwing, and returns its result. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}
