import { openSpeaker, overrideSilence } from "./speaker.ts";

/** A brass hand bell's overtones: each one's pitch in hertz, loudness and length in seconds. */
const OVERTONES = [
  [1175, 0.3, 1.8],
  [2360, 0.18, 1.2],
  [3240, 0.1, 0.7],
  [4730, 0.05, 0.4],
] as const;
const STRIKES = [0, 0.18, 0.36];
const RING_SECONDS = 2.2;

/** Rings a hand bell, loudly enough for a room. Only a game's sound obeys the silent switch. */
export function ring(isGameSound: boolean): void {
  if (!isGameSound) overrideSilence(RING_SECONDS);
  const speaker = openSpeaker();
  if (!speaker) return;
  for (const delay of STRIKES) {
    const start = speaker.currentTime + delay;
    for (const [frequency, loudness, seconds] of OVERTONES) {
      const tone = new OscillatorNode(speaker, { frequency });
      const fade = new GainNode(speaker);
      fade.gain
        .setValueAtTime(loudness, start)
        .exponentialRampToValueAtTime(0.001, start + seconds);
      tone.connect(fade).connect(speaker.destination);
      tone.start(start);
      tone.stop(start + seconds);
    }
  }
}
