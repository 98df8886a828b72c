const NOTES_HZ = [659, 784, 1047, 659, 784, 1047];
const NOTE_SECONDS = 0.3;

/** Safari only. */
const session = (navigator as { audioSession?: { type: "auto" | "playback" } }).audioSession;

let audio: AudioContext | undefined;

/**
 * Call it when a timer starts or is restored. Browsers let a page sound later only if it asks during a tap, and an
 * iPhone takes that back when it locks, so every later tap asks again.
 */
export function armAlarm(): void {
  if (navigator.userActivation?.hasBeenActive ?? true) wakeAudio();
  addEventListener("click", wakeAudio, { capture: true });
}

function wakeAudio(): void {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/** Tells the table that the time is up: a chime, and a buzz where the phone can. */
export function soundAlarm(): void {
  if (!audio) return;
  navigator.vibrate?.([300, 150, 300, 150, 600]);
  // Only playback sounds on a muted iPhone. It also stops the player's music, so it lasts no longer than the chime.
  if (session) session.type = "playback";
  setTimeout(() => session && Object.assign(session, { type: "auto" }), (NOTES_HZ.length + 2) * NOTE_SECONDS * 1000);
  wakeAudio();
  for (const [index, frequency] of NOTES_HZ.entries()) playNote(audio, frequency, index * NOTE_SECONDS);
}

function playNote(audio: AudioContext, frequency: number, delay: number): void {
  const start = audio.currentTime + delay;
  const end = start + 2 * NOTE_SECONDS;
  const note = new OscillatorNode(audio, { type: "triangle", frequency });
  const loudness = new GainNode(audio);
  loudness.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.01, end);
  note.connect(loudness).connect(audio.destination);
  note.start(start);
  note.stop(end);
}
