declare global {
  interface Navigator {
    /** Only in Safari. `playback` sounds through the silent switch, and pauses other apps' music. */
    readonly audioSession?: { type: "auto" | "playback" };
  }
}

let audio: AudioContext | undefined;
let closing: Promise<void> | undefined;
let quieting: ReturnType<typeof setTimeout> | undefined;
let owesMusic = false;

/** The bell's speaker, if the browser has one. It stays silent unless a tap has readied it. */
export function openSpeaker(): AudioContext | undefined {
  if (typeof AudioContext === "undefined") return undefined;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
  return audio;
}

/** Readies the speaker. Browsers allow that only after a tap or a key press. */
export function wakeSpeaker(): void {
  // Safari lets paused music go on only once the page has no open speaker. A new one needs a tap,
  // so closing this one any sooner could silence the next bell.
  if (owesMusic) {
    closing = audio?.close();
    audio = undefined;
    owesMusic = false;
  }
  Promise.resolve(closing).then(openSpeaker, openSpeaker);
}

/** Lets the page be heard for a while, even if an iPhone's silent switch is on. */
export function overrideSilence(seconds: number): void {
  const session = navigator.audioSession;
  if (!session) return;
  session.type = "playback";
  owesMusic = false;
  clearTimeout(quieting);
  quieting = setTimeout(() => {
    session.type = "auto";
    owesMusic = true;
  }, seconds * 1000);
}
