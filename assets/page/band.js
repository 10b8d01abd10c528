// Has the wasm synthesize the tune a chunk at a time, in a Web Worker of its own, so that neither frames nor bots wait.

/** @typedef {{ take: number, tune: number, isFirst: boolean, intensity: number, length: number }} ChunkOrder */
/** @typedef {{ take: number, samples: Float32Array<ArrayBuffer> }} ChunkReply The left channel, and then the right. */

/** @type {Worker | undefined} */
let bandWorker;
let isBandOnPage = false;

/**
 * The worker runs this too, so it can use nothing else on this page.
 * @param {GameExports} game
 * @param {ChunkOrder} order
 * @returns {ChunkReply}
 */
function playBand(game, { take, tune, isFirst, intensity, length }) {
  if (isFirst) game.quadcade_start_band(tune);
  const address = game.quadcade_play_band(intensity, length);
  return { take, samples: new Float32Array(game.memory.buffer, address, 2 * length).slice() };
}

/**
 * The worker's whole script. Its first message is the compiled game.
 * @param {typeof playBand} play
 */
function bandWorkerScript(play) {
  onmessage = ({ data: compiled }) => {
    // The band calls none of the other imports.
    const env = new Proxy({}, { get: (_, name) => () => Number(name === "quadcade_is_worker") });
    const game = /** @type {GameExports} */ (/** @type {unknown} */ (new WebAssembly.Instance(compiled, { env }).exports));
    game.main();
    onmessage = ({ data: order }) => {
      const reply = play(game, order);
      postMessage(reply, { transfer: [reply.samples.buffer] });
    };
  };
}

/** A host's content security policy may forbid workers. The band then plays between frames. */
function moveBandToPage() {
  if (isBandOnPage) return;
  isBandOnPage = true;
  bandWorker?.terminate();
  setTimeout(() => startTake(take?.tune));
}

function startBandWorker() {
  const script = new Blob([`(${bandWorkerScript})(${playBand})`], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  worker.onerror = (event) => {
    event.preventDefault();
    moveBandToPage();
  };
  worker.onmessage = ({ data }) => receiveChunk(data);
  worker.postMessage(compiledGame);
  return worker;
}

/** @param {ChunkOrder} order */
function orderChunk(order) {
  if (isBandOnPage) {
    const play = () => receiveChunk(playBand(wasm_exports, order));
    setTimeout(() => order.take === take?.id && !running.signal.aborted && callGame(play));
    return;
  }
  try {
    (bandWorker ??= startBandWorker()).postMessage(order);
  } catch {
    moveBandToPage();
  }
}
