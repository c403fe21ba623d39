// Every sound is made here by WebAudio; there are no sound files.

import { onActivation } from "./activation.js";
import { readStored, writeStored } from "./storage.js";

let context = null;

export const isMuted = () => readStored("muted") === true;

export function toggleMute() {
  writeStored("muted", !isMuted());
  updateSession();
}

// An iPhone's silent switch mutes WebAudio in any session but "playback". That one interrupts other
// apps' music, so a muted or hidden page gives it up.
function updateSession() {
  const type = isMuted() || document.hidden ? "auto" : "playback";
  const session = navigator.audioSession;
  if (session && session.type !== type) session.type = type;
}

// A call or another app leaves the context interrupted.
function resume() {
  if (context && context.state !== "running") context.resume().catch(() => {});
}

onActivation(() => {
  updateSession();
  context ??= window.AudioContext && new AudioContext();
  resume();
});

document.addEventListener("visibilitychange", () => {
  if (context) updateSession();
  if (!document.hidden) resume();
});

const isAudible = () => context?.state === "running" && !isMuted();

function fading(volume, start, seconds) {
  const gain = context.createGain();
  gain.gain.setValueAtTime(0.0001, start);
  gain.gain.exponentialRampToValueAtTime(volume, start + 0.015);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(context.destination);
  return gain;
}

// Each is a waveform, the seconds from note to note, and the notes in hertz.
const TUNES = {
  tap: ["triangle", 0.05, [330]],
  turn: ["sine", 0.11, [659, 880]],
  nectar: ["sine", 0.07, [784, 988, 1319]],
  caught: ["square", 0.1, [880, 660, 880, 660]],
  wrong: ["sawtooth", 0.2, [233, 220, 185]],
  tick: ["sine", 0.04, [1200]],
  bell: ["sine", 0.3, [1047, 1047]],
  fanfare: ["triangle", 0.13, [523, 659, 784, 1047, 784, 1047]],
};

export function play(name) {
  if (!isAudible()) return;
  const [type, step, notes] = TUNES[name];
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * step;
    const tone = new OscillatorNode(context, { type, frequency });
    tone.connect(fading(type === "sine" || type === "triangle" ? 0.25 : 0.08, start, step * 2.5));
    tone.start(start);
    tone.stop(start + step * 2.5);
  });
}

/** Bursts of hiss: more, and louder, for each step of loudness. */
export function rustle(loudness) {
  if (!isAudible()) return;
  navigator.vibrate?.(Array(loudness * 2 - 1).fill(50));
  const buffer = context.createBuffer(1, context.sampleRate / 3, context.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  for (let burst = 0; burst <= loudness; burst++) {
    const start = context.currentTime + burst * 0.13;
    const hiss = new AudioBufferSourceNode(context, { buffer });
    const frequency = 2200 + Math.random() * 2500;
    const leaves = new BiquadFilterNode(context, { type: "bandpass", frequency });
    hiss.connect(leaves).connect(fading(0.06 * 2 ** loudness, start, 0.3));
    hiss.start(start);
  }
}
