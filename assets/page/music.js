// Plays the band's chunks end to end. The end of one orders the next, so music needs no frames and no timer.

const CHUNK_SECONDS = 0.25;
/** More would outlast a longer stall of the page, but a change of intensity would be heard later. */
const CHUNKS_AHEAD = 3;
/** The time constant of a change in the music's gain, in seconds. Ten of them are silence. */
const FADE = 0.006;
/** The same for a tune that is over. */
const LAST_FADE = 0.04;
/** A chunk that is started sooner than this, in seconds, may miss its time. */
const START_LEAD = 0.03;
/** Times on this grid are whole samples and exact as floats, so chunks join with no seam. */
const GRID_SECONDS = 1 / 128;

/**
 * @typedef {object} Chunk
 * @property {AudioBuffer} buffer
 * @property {number} heard the seconds of it that were played before a pause
 * @property {{ source: AudioBufferSourceNode, beginsAt: number }} [voice]
 *
 * @typedef {object} Take One playing of a tune, from its beginning.
 * @property {number} id
 * @property {number} tune
 * @property {Chunk[]} chunks those that have come, and are not finished
 * @property {number} ordered
 * @property {number} finished
 * @property {{ amplifier: GainNode, opensAt: number, endsAt: number }} [output] absent in a pause
 */

/** @type {Take | undefined} */
let take;
let takeCount = 0;
const wantedMusic = { intensity: 0, gain: 0 };
/** When the last fade-out is over, by the context's clock. */
let musicQuietAt = 0;

/** @param {number} seconds */
function onGrid(seconds) {
  return Math.ceil(seconds / GRID_SECONDS) * GRID_SECONDS;
}

/** @param {number | undefined} tune */
function startTake(tune) {
  holdMusic(LAST_FADE);
  take = tune === undefined ? undefined : { id: ++takeCount, tune, chunks: [], ordered: 0, finished: 0 };
  updateMusic();
}

function orderChunks() {
  while (take && take.ordered < take.finished + CHUNKS_AHEAD) {
    const [isFirst, length] = [take.ordered++ === 0, CHUNK_SECONDS * SAMPLE_RATE];
    orderChunk({ take: take.id, tune: take.tune, isFirst, intensity: wantedMusic.intensity, length });
  }
}

/** @param {ChunkReply} reply */
function receiveChunk({ take: id, samples }) {
  if (id !== take?.id) return;
  const length = samples.length / 2;
  const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples.subarray(0, length), 0);
  buffer.copyToChannel(samples.subarray(length), 1);
  take.chunks.push({ buffer, heard: 0 });
  scheduleChunks();
}

function finishChunk() {
  if (take?.chunks.shift()) take.finished += 1;
}

function scheduleChunks() {
  if (!audio || !take?.output) return;
  const { output } = take;
  for (const chunk of take.chunks.filter(({ voice }) => !voice)) {
    // After a stall the tune goes on from where it ran out.
    const start = Math.max(output.endsAt, onGrid(audio.currentTime + START_LEAD));
    const source = new AudioBufferSourceNode(audio, { buffer: chunk.buffer });
    source.connect(output.amplifier);
    source.onended = () => {
      finishChunk();
      orderChunks();
    };
    source.start(start, chunk.heard);
    chunk.voice = { source, beginsAt: start - chunk.heard };
    output.endsAt = chunk.voice.beginsAt + CHUNK_SECONDS;
  }
}

/**
 * @param {Chunk} chunk
 * @param {number} now
 */
function secondsHeard({ heard, voice }, now) {
  return voice ? Math.min(Math.max(heard, now - voice.beginsAt), CHUNK_SECONDS) : heard;
}

/**
 * Fades the music out, and keeps its place.
 * @param {number} fade
 */
function holdMusic(fade) {
  if (!audio || !take?.output) return;
  const now = audio.currentTime;
  take.output.amplifier.gain.cancelScheduledValues(now).setTargetAtTime(0, now, fade);
  take.output = undefined;
  musicQuietAt = Math.max(musicQuietAt, now + 6 * fade);
  for (const chunk of take.chunks) {
    if (!chunk.voice) continue;
    chunk.heard = onGrid(secondsHeard(chunk, now));
    chunk.voice.source.onended = null;
    chunk.voice.source.stop(now + 10 * fade);
    chunk.voice = undefined;
  }
  while (take.chunks[0]?.heard >= CHUNK_SECONDS) finishChunk();
}

function updateMusic() {
  if (!audio || !take) return;
  if (!wantedMusic.gain || document.hidden || running.signal.aborted) {
    holdMusic(FADE);
  } else {
    const now = audio.currentTime;
    if (!take.output) {
      const opensAt = onGrid(Math.max(now + START_LEAD, musicQuietAt));
      take.output = { amplifier: new GainNode(audio, { gain: 0 }), opensAt, endsAt: opensAt };
      take.output.amplifier.connect(audio.destination);
    }
    take.output.amplifier.gain.setTargetAtTime(wantedMusic.gain, Math.max(now, take.output.opensAt), FADE);
    scheduleChunks();
  }
  orderChunks();
}

/** A hidden tab has no frames in which to stop the music. */
function onVisibilityChange() {
  if (document.hidden) updateMusic();
  // The game goes first, since it has usually paused meanwhile.
  else requestAnimationFrame(() => setTimeout(updateMusic));
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const musicImports = {
  quadcade_set_music(tune, intensity, gain) {
    Object.assign(wantedMusic, { intensity, gain });
    if (tune === take?.tune) updateMusic();
    else startTake(tune < 0 ? undefined : tune);
  },
  quadcade_music_place() {
    if (!audio || !take) return 0;
    const now = audio.currentTime;
    return SAMPLE_RATE * take.chunks.reduce((sum, chunk) => sum + secondsHeard(chunk, now), take.finished * CHUNK_SECONDS);
  },
};
