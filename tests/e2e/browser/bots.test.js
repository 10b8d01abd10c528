// The bots think in a Web Worker, or between frames where none can start.

import assert from "node:assert/strict";
import { arcadeTest } from "../harness/arcade.js";

const COMPUTER_TO_MOVE = "chess/computer?level=8&fen=r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1_b_-_-_0_9";

async function seesTheComputerMove(arcade) {
  await arcade.open(COMPUTER_TO_MOVE);
  await arcade.waitForStatus(/Black played/);
}

arcadeTest("the computer's move comes from a worker, which downloads nothing", async (arcade) => {
  await arcade.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.replies = 0;
    Worker.prototype.postMessage = function (message) {
      if (message instanceof WebAssembly.Module) {
        this.addEventListener("message", ({ data }) => (window.replies += data instanceof Uint8Array));
      }
      postMessage.call(this, message);
    };
  });
  await seesTheComputerMove(arcade);
  assert.equal(await arcade.page.evaluate(() => window.replies), 1);
  assert.deepEqual(await arcade.page.workers()[0].evaluate(() => performance.getEntriesByType("resource")), []);
});

arcadeTest("the computer moves where a policy forbids workers", { expectedProblems: /Content Security Policy/ }, async (arcade) => {
  await arcade.page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      const policy = { httpEquiv: "Content-Security-Policy", content: "worker-src 'self'" };
      document.head.append(Object.assign(document.createElement("meta"), policy));
    }),
  );
  await seesTheComputerMove(arcade);
  assert.deepEqual(arcade.page.workers(), []);
});

arcadeTest("the computer moves though its worker fails in mid-thought", async (arcade) => {
  await arcade.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message instanceof Uint8Array) setTimeout(() => this.dispatchEvent(new ErrorEvent("error")), 100);
      else postMessage.call(this, message);
    };
  });
  await seesTheComputerMove(arcade);
});
