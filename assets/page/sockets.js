// The WebSockets of live play, and the frames that keep a match going in a hidden tab.

/** A hidden tab gets no animation frames and few timers, but a worker's timers all come. */
const HIDDEN_FRAME_MS = 100;
const ALARM_SCRIPT = `data:text/javascript,setInterval(() => postMessage(0), ${HIDDEN_FRAME_MS})`;

/** @type {Map<number, WebSocket>} */
const sockets = new Map();
/** @type {Worker | undefined} */
let alarm;

function runFrameIfStalled() {
  const longest = document.hidden ? HIDDEN_FRAME_MS / 2 : 5 * HIDDEN_FRAME_MS;
  if (performance.now() - frameTime > longest) runFrameNow();
}

/**
 * @param {number} number
 * @param {string} address
 */
function openSocket(number, address) {
  const tell = (/** @type {string} */ type, /** @type {Uint8Array | undefined} */ bytes = undefined) =>
    queueInput({ type, time: performance.now(), id: number >>> 0, bytes });
  try {
    const socket = new WebSocket(address, "mqtt");
    socket.binaryType = "arraybuffer";
    socket.onopen = () => tell("opened");
    socket.onclose = () => tell("closed");
    socket.onmessage = ({ data }) => {
      if (!(data instanceof ArrayBuffer) || running.signal.aborted) return;
      tell("received", new Uint8Array(data));
      runFrameIfStalled();
    };
    sockets.set(number, socket);
  } catch {
    // A page on HTTPS may not open a ws:// address.
    tell("closed");
  }
}

/** @type {Record<string, (first: number, second: number) => unknown>} */
const socketImports = {
  quadcade_brokers: () => js_object(ownerSetting("quadcade-relays")),
  quadcade_secret: () => js_object(crypto.getRandomValues(new Uint8Array(32))),
  quadcade_open_socket: (number, address) => openSocket(number, consume_js_object(address)),
  quadcade_send(number, handle) {
    const [socket, bytes] = [sockets.get(number), consume_js_object(handle)];
    if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
  },
  quadcade_close_socket(number) {
    sockets.get(number)?.close();
    sockets.delete(number);
  },
  quadcade_keep_awake(isOn) {
    alarm?.terminate();
    if (!isOn) return;
    alarm = new Worker(ALARM_SCRIPT);
    alarm.onmessage = runFrameIfStalled;
  },
};
