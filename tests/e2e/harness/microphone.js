// Records all that a page sends to its AudioContext's destination.

import assert from "node:assert/strict";
import { Recording } from "./recording.js";
import { eventually } from "./wait.js";

/** Runs in the page. Whatever connects to the destination is connected to a stream as well. */
function tapDestination() {
  const { connect } = AudioNode.prototype;
  const tape = { chunks: [], rate: 48_000 };
  let tap;
  async function record(stream) {
    const { readable } = new window.MediaStreamTrackProcessor({ track: stream.getTracks()[0], maxBufferSize: 2000 });
    for await (const data of readable) {
      const chunk = new Float32Array(data.numberOfFrames);
      data.copyTo(chunk, { planeIndex: 0, format: "f32-planar" });
      tape.chunks.push(chunk);
      tape.rate = data.sampleRate;
      data.close();
    }
  }
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      if (!tap) {
        tap = this.context.createMediaStreamDestination();
        // The stream would stop whenever nothing played into it.
        const silence = new ConstantSourceNode(this.context, { offset: 0 });
        connect.call(silence, tap);
        silence.start();
        record(tap.stream);
      }
      connect.call(this, tap);
    }
    return connect.call(this, target);
  };
  window.takeTape = () => ({
    rate: tape.rate,
    chunks: tape.chunks.splice(0).map((chunk) => btoa(String.fromCharCode(...new Uint8Array(chunk.buffer)))),
  });
}

/** Call before the page opens. */
export async function plugInMicrophone(page) {
  await page.addInitScript(tapDestination);
  return new Microphone(await page.context().newCDPSession(page));
}

class Microphone {
  #devTools;

  constructor(devTools) {
    this.#devTools = devTools;
  }

  /** Playwright's own `evaluate` counts as the player's input, and so would unlock sound. */
  async evaluate(expression) {
    const { result, exceptionDetails } = await this.#devTools.send("Runtime.evaluate", { expression, returnByValue: true });
    assert.equal(exceptionDetails, undefined);
    return result.value;
  }

  text(id) {
    return this.evaluate(`document.getElementById("${id}").textContent`);
  }

  /** Records on from where the last call ended, until `check(recording)` stops throwing. */
  waitFor(check) {
    const parts = [];
    return eventually(async () => {
      const { rate, chunks } = await this.evaluate("takeTape()");
      parts.push(...chunks.map((chunk) => Buffer.from(chunk, "base64")));
      check(new Recording(new Float32Array(new Uint8Array(Buffer.concat(parts)).buffer), rate));
    });
  }

  waitForSound() {
    return this.waitFor((heard) => assert.ok(heard.peak > 0.005, "nothing is heard"));
  }

  /** The music has no rest nearly as long as this. */
  waitForSilence() {
    return this.waitFor((heard) => assert.ok(heard.seconds >= 1 && heard.from(-1).peak === 0, "it is not silent"));
  }
}
