// Quiet sounds, made with WebAudio so that there is nothing to download.

export type Sound = "yourMove" | "blow" | "hurt" | "levelGained" | "ping" | "chat";

/** One note, which starts `delay` seconds into its sound and dies away over `length` seconds. */
interface Note {
  readonly wave: OscillatorType;
  readonly hertz: number;
  readonly endHertz?: number;
  readonly delay?: number;
  readonly length: number;
  readonly gain: number;
}

const notes: Record<Sound, readonly Note[]> = {
  yourMove: [
    { wave: "sine", hertz: 587, length: 0.16, gain: 0.06 },
    { wave: "sine", hertz: 880, delay: 0.09, length: 0.28, gain: 0.05 },
  ],
  blow: [
    { wave: "triangle", hertz: 220, endHertz: 70, length: 0.09, gain: 0.12 },
    { wave: "square", hertz: 1400, endHertz: 300, length: 0.03, gain: 0.012 },
  ],
  hurt: [
    { wave: "sine", hertz: 130, endHertz: 50, length: 0.2, gain: 0.16 },
    { wave: "sawtooth", hertz: 185, endHertz: 90, length: 0.13, gain: 0.025 },
  ],
  levelGained: [523, 659, 784, 1047].map((hertz, index) => ({
    wave: "triangle",
    hertz,
    delay: index * 0.09,
    length: index === 3 ? 0.6 : 0.22,
    gain: 0.06,
  })),
  ping: [
    { wave: "sine", hertz: 1319, length: 0.35, gain: 0.05 },
    { wave: "sine", hertz: 1319, delay: 0.17, length: 0.35, gain: 0.018 },
  ],
  chat: [{ wave: "sine", hertz: 620, endHertz: 830, length: 0.09, gain: 0.05 }],
};

// A burst of updates would otherwise stack one sound on itself until it is loud.
const minGapSeconds = 0.08;

let context: AudioContext | undefined;
const lastPlayed = new Map<Sound, number>();

function playNote(audio: BaseAudioContext, note: Note): void {
  const start = audio.currentTime + (note.delay ?? 0);
  const end = start + note.length;
  const oscillator = new OscillatorNode(audio, { type: note.wave });
  oscillator.frequency.setValueAtTime(note.hertz, start);
  oscillator.frequency.exponentialRampToValueAtTime(note.endHertz ?? note.hertz, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.gain, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Plays a sound, if the browser allows it. The caller decides whether the player wants sounds. */
export function playSound(sound: Sound): void {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") {
    // Notes that were queued now would all sound together whenever the browser relents.
    context.resume().catch(() => undefined);
    return;
  }
  if (context.currentTime - (lastPlayed.get(sound) ?? -1) < minGapSeconds) return;
  lastPlayed.set(sound, context.currentTime);
  for (const note of notes[sound]) playNote(context, note);
}

/** Call this from a tap or a key press, since only then does a browser let a page start its sound. */
export function unlockSound(): void {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => undefined);
}
