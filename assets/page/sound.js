// Opens Web Audio, keeps the effects that the wasm synthesizes, and plays them.

/** The wasm's. The context runs at it too, since chunks of music that were each resampled would not join. */
const SAMPLE_RATE = 48_000;

/** @type {AudioContext | undefined} */
let audio;
let isAudioMissing = false;
let effectsPlaying = 0;

/** @type {AudioBuffer[]} */
const clips = [];

/**
 * A way to the speakers for each volume and place, so that an effect makes only one node.
 * @type {Map<string, AudioNode>}
 */
const effectInputs = new Map();

function unlockAudio() {
  if (audio?.state === "running") return;
  // Escape doesn't count as an input, and a context made too soon logs a warning.
  if (isAudioMissing || navigator.userActivation?.hasBeenActive === false) return;
  try {
    if (!audio) requestFrame();
    audio ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    // A phone suspends the context again for a call or an alarm.
    audio.resume().catch(() => {});
  } catch {
    isAudioMissing = true;
  }
}

/**
 * @param {AudioContext} context
 * @param {number} left the gain on that side
 * @param {number} right
 */
function effectInput(context, left, right) {
  const key = `${left} ${right}`;
  let input = effectInputs.get(key);
  if (!input) {
    // A panner's two gains are the cosine and the sine of an angle.
    const pan = (4 / Math.PI) * Math.atan2(right, left) - 1;
    input = new GainNode(context, { gain: Math.hypot(left, right) });
    input.connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    effectInputs.set(key, input);
  }
  return input;
}

function listenForSound() {
  // Browsers differ in which of these may start sound.
  listen("keydown", unlockAudio);
  listen("pointerup", unlockAudio);
  listen("touchend", unlockAudio);
  document.addEventListener("visibilitychange", onVisibilityChange);
  running.signal.addEventListener("abort", updateMusic);
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const soundImports = {
  quadcade_wake_sound() {
    // A gamepad's press has no event. Making a context is slow, so it waits until after the frame.
    if (!audio && !isAudioMissing && navigator.userActivation?.hasBeenActive) setTimeout(unlockAudio);
    return audio !== undefined;
  },
  quadcade_set_clip(clip, address, length) {
    clips[clip] = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
    clips[clip].copyToChannel(new Float32Array(wasm_memory.buffer, address, length), 0);
  },
  quadcade_play_clip(clip, left, right) {
    // A stopped context would save every effect up, and then play them all at once.
    if (!audio || (audio.state !== "running" && effectsPlaying > 0)) return;
    const source = new AudioBufferSourceNode(audio, { buffer: clips[clip] });
    source.connect(effectInput(audio, left, right));
    effectsPlaying += 1;
    source.onended = () => (effectsPlaying -= 1);
    source.start();
  },
};
