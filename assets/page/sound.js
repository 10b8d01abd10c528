// Keeps the clips that the wasm synthesizes, and plays them through Web Audio.

/** The time constant of a change in the loop's gain, in seconds. Ten of them are silence. */
const FADE = 0.006;

/** @type {AudioContext | undefined} */
let audio;
let isAudioMissing = false;
let effectsPlaying = 0;

/** @type {AudioBuffer[]} */
const clips = [];

/** @typedef {{ source: AudioBufferSourceNode, level: AudioParam }} Voice */

/** @type {{ clip?: AudioBuffer, gain: number, place: number, startedAt: number, voice?: Voice }} */
const loop = { gain: 0, place: 0, startedAt: 0 };

function unlockAudio() {
  if (audio?.state === "running") return;
  // Escape doesn't count as an input, and a context made too soon logs a warning.
  if (isAudioMissing || navigator.userActivation?.hasBeenActive === false) return;
  try {
    if (!audio) requestFrame();
    audio ??= new AudioContext();
    // A phone suspends the context again for a call or an alarm.
    audio.resume().catch(() => {});
  } catch {
    isAudioMissing = true;
  }
}

/**
 * @param {AudioContext} context
 * @param {AudioBuffer} buffer
 * @param {number} gain
 * @returns {Voice}
 */
function connectVoice(context, buffer, gain) {
  const source = new AudioBufferSourceNode(context, { buffer });
  const amplifier = new GainNode(context, { gain });
  source.connect(amplifier).connect(context.destination);
  return { source, level: amplifier.gain };
}

/** @param {number} gain 0 stops the loop and keeps its place */
function fadeLoop(gain) {
  if (!audio || !loop.clip) return;
  const now = audio.currentTime;
  if (gain && !loop.voice) {
    loop.voice = connectVoice(audio, loop.clip, 0);
    loop.voice.source.loop = true;
    loop.voice.source.start(now, loop.place);
    loop.startedAt = now;
  }
  loop.voice?.level.setTargetAtTime(gain, now, FADE);
  if (!gain && loop.voice) {
    loop.voice.source.stop(now + 10 * FADE);
    loop.voice = undefined;
    loop.place = (loop.place + now - loop.startedAt) % loop.clip.duration;
  }
}

function updateLoop() {
  fadeLoop(document.hidden || running.signal.aborted ? 0 : loop.gain);
}

/** A hidden tab has no frames in which to stop the music. */
function onVisibilityChange() {
  if (document.hidden) updateLoop();
  // The game goes first, since it has usually paused meanwhile.
  else requestAnimationFrame(() => setTimeout(updateLoop));
}

function listenForSound() {
  // Browsers differ in which of these may start sound.
  listen("keydown", unlockAudio);
  listen("pointerup", unlockAudio);
  listen("touchend", unlockAudio);
  document.addEventListener("visibilitychange", onVisibilityChange);
  running.signal.addEventListener("abort", updateLoop);
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const soundImports = {
  quadcade_wake_sound() {
    // A gamepad's press has no event. Making a context is slow, so it waits until after the frame.
    if (!audio && !isAudioMissing && navigator.userActivation?.hasBeenActive) setTimeout(unlockAudio);
    return audio !== undefined;
  },
  quadcade_add_clip: (length, sampleRate) => clips.push(new AudioBuffer({ length, sampleRate })) - 1,
  quadcade_write_clip(clip, offset, address, count) {
    clips[clip].copyToChannel(new Float32Array(wasm_memory.buffer, address, count), 0, offset);
  },
  quadcade_play_clip(clip, gain) {
    // A stopped context would save every effect up, and then play them all at once.
    if (!audio || (audio.state !== "running" && effectsPlaying > 0)) return;
    const { source } = connectVoice(audio, clips[clip], gain);
    effectsPlaying += 1;
    source.onended = () => (effectsPlaying -= 1);
    source.start();
  },
  quadcade_set_loop(clip, gain) {
    if (clips[clip] !== loop.clip) {
      fadeLoop(0);
      loop.clip = clips[clip];
      loop.place = 0;
    }
    loop.gain = gain;
    updateLoop();
  },
};
