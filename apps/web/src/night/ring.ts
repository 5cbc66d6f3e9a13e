/** A brass hand bell's overtones: each one's pitch in hertz, loudness and length in seconds. */
const OVERTONES = [
  [1175, 0.3, 1.8],
  [2360, 0.18, 1.2],
  [3240, 0.1, 0.7],
  [4730, 0.05, 0.4],
] as const;
const STRIKES = [0, 0.18, 0.36];

let audio: AudioContext | undefined;

/** Readies the speaker. Browsers allow that only after a tap or a key press. */
export function wakeSpeaker(): AudioContext | undefined {
  if (typeof AudioContext === "undefined") return undefined;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
  return audio;
}

/** Rings a hand bell, loudly enough for a room. */
export function ring(): void {
  const speaker = wakeSpeaker();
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
