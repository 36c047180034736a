/** The table's sounds, synthesised so that there is nothing to download. */

import { preferences } from "./store.ts";

export type Sound = "card" | "deal" | "sweep" | "turn" | "refuse" | "win" | "tick";

/** A note, or a band of noise round that pitch: paper on cloth. Times are in seconds. */
interface Voice {
  readonly kind: "note" | "rustle";
  readonly hertz: number;
  readonly after: number;
  readonly lasts: number;
  readonly volume: number;
}

function rustle(hertz: number, lasts: number, volume: number, after = 0): Voice {
  return { kind: "rustle", hertz, after, lasts, volume };
}

function tune(pitches: readonly number[], gap: number, lasts: number): Voice[] {
  return pitches.map((hertz, at) => ({ kind: "note", hertz, after: at * gap, lasts, volume: 0.1 }));
}

const SOUNDS: Record<Sound, readonly Voice[]> = {
  card: [rustle(2200, 0.07, 0.5), rustle(320, 0.06, 0.9)],
  deal: [0, 0.06, 0.12, 0.18].map((after) => rustle(3200, 0.05, 0.3, after)),
  sweep: [rustle(1300, 0.3, 0.3)],
  turn: tune([659, 880], 0.09, 0.22),
  refuse: tune([196, 165], 0.1, 0.14),
  tick: tune([988], 0, 0.07),
  win: tune([523, 659, 784, 1047], 0.12, 0.5),
};
const SILENCE = 0.0001;
const ATTACK = 0.006;

let audio: AudioContext | undefined;

function source(context: AudioContext, voice: Voice): [AudioScheduledSourceNode, AudioNode] {
  if (voice.kind === "note") {
    const note = new OscillatorNode(context, { type: "triangle", frequency: voice.hertz });
    return [note, note];
  }
  const buffer = context.createBuffer(1, context.sampleRate * voice.lasts, context.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: voice.hertz });
  return [noise, noise.connect(band)];
}

/** Silent unless the player has turned sound on. */
export function playSound(name: Sound): void {
  if (preferences().sound === "off" || typeof AudioContext === "undefined") return;
  // Before the first click a browser holds sounds back, and would then play them all at once.
  if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const voice of SOUNDS[name]) {
    const start = audio.currentTime + voice.after;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(SILENCE, start);
    envelope.gain.exponentialRampToValueAtTime(voice.volume, start + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + voice.lasts);
    const [sounding, output] = source(audio, voice);
    output.connect(envelope).connect(audio.destination);
    sounding.start(start);
    sounding.stop(start + voice.lasts);
  }
}
