// The Web Worker that the bots think in. It runs the game's own compiled wasm, so it downloads nothing.

/** A worker that has not started by then never will, and the bots think between frames instead. */
const WORKER_PATIENCE_MS = 5000;

/** @type {WebAssembly.Module | undefined} */
let compiledGame;
/** @type {Worker | undefined} */
let thinker;

/** The worker's whole script, so it can use nothing else on this page. */
function workerScript() {
  /** It looks for new orders this often. */
  const TURN_MS = 4;
  /** @type {Uint8Array[]} */
  const messages = [];
  /** @type {GameExports} */
  let game;
  let isTurnDue = false;
  // Unlike a timer's, these turns are not held back.
  const { port1, port2 } = new MessageChannel();

  /** @type {Record<string, (address: number, length: number) => unknown>} */
  const imports = {
    quadcade_is_worker: () => 1,
    quadcade_message_length: () => messages[0]?.length ?? 0,
    quadcade_take_message: (address) => new Uint8Array(game.memory.buffer).set(messages.shift() ?? [], address),
    quadcade_reply: (address, length) => postMessage(new Uint8Array(game.memory.buffer, address, length).slice()),
  };

  function askForTurn() {
    if (!isTurnDue) port2.postMessage(0);
    isTurnDue = true;
  }

  port1.onmessage = () => {
    const end = performance.now() + TURN_MS;
    isTurnDue = false;
    while (game.quadcade_work()) if (performance.now() > end) return askForTurn();
  };

  onmessage = ({ data }) => {
    if (data instanceof Uint8Array) {
      messages.push(data);
      return askForTurn();
    }
    // The bots call none of the other imports.
    const env = new Proxy(imports, { get: (known, name) => known[String(name)] ?? (() => 0) });
    game = /** @type {GameExports} */ (/** @type {unknown} */ (new WebAssembly.Instance(data, { env }).exports));
    game.main();
    postMessage("started");
  };
}

function giveUpOnWorker() {
  thinker?.terminate();
  queueInput({ type: "workerfailed", time: performance.now() });
}

function startWorker() {
  const script = URL.createObjectURL(new Blob([`(${workerScript})()`], { type: "text/javascript" }));
  const [worker, deadline] = [new Worker(script), setTimeout(giveUpOnWorker, WORKER_PATIENCE_MS)];
  worker.onerror = (event) => {
    event.preventDefault();
    clearTimeout(deadline);
    giveUpOnWorker();
  };
  worker.onmessage = ({ data }) => {
    clearTimeout(deadline);
    if (!(data instanceof Uint8Array) || running.signal.aborted) return;
    queueInput({ type: "replied", time: performance.now(), bytes: data });
    // A hidden tab may be playing the computer's seats in a room.
    if (document.hidden) runFrameIfStalled();
  };
  worker.postMessage(compiledGame);
  return worker;
}

/** @type {Record<string, (first: number, second: number) => unknown>} */
const workerImports = {
  quadcade_is_worker: () => 0,
  quadcade_message_length: () => 0,
  quadcade_take_message() {},
  quadcade_reply() {},
  quadcade_tell_worker(handle) {
    const message = consume_js_object(handle);
    try {
      (thinker ??= startWorker()).postMessage(message);
    } catch {
      // A host's content security policy may forbid workers.
      giveUpOnWorker();
    }
  },
};
