const NOTES_HZ = [659, 784, 1047, 659, 784, 1047];
const NOTE_SECONDS = 0.3;

let audio: AudioContext | undefined;

/** Browsers let a page sound later only if it asks during a tap. */
export function allowSignal(): void {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/** Tells the table that the time is up: a chime, and a buzz for a muted phone. */
export function signal(): void {
  if (!audio) return;
  navigator.vibrate?.([300, 150, 300, 150, 600]);
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.01, end);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(end);
  }
}
