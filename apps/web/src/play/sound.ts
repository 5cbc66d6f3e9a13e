/** The sounds of a game. */
export type Sound = "roll" | "score" | "cheer";

/** A pitch in hertz, when it starts and how long it rings, in seconds. */
type Note = readonly [pitch: number, start: number, length: number];

const NOTES: Readonly<Record<Sound, readonly Note[]>> = {
  roll: [0, 0.04, 0.1, 0.15, 0.23, 0.32].map((start, index) => [
    1500 - ((index * 370) % 800),
    start,
    0.03,
  ]),
  score: [
    [660, 0, 0.12],
    [880, 0.08, 0.2],
  ],
  cheer: [523, 659, 784, 1047].map((pitch, index) => [pitch, index * 0.11, 0.45]),
};

let audio: AudioContext | undefined;

/** Makes a sound up on the spot, so that there is no file to load. */
export async function playSound(sound: Sound): Promise<void> {
  audio ??= new AudioContext();
  if (audio.state === "suspended" && !navigator.userActivation?.hasBeenActive) return;
  await audio.resume();
  for (const [frequency, delay, length] of NOTES[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
