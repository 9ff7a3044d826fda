// A quiet knock for each move, for those who have chosen it. It is made here, so there is no file to load.

/** @type {AudioContext | undefined} */
let audio;

export function knock() {
  if (document.documentElement.dataset.sound !== "on") return;
  audio ??= new AudioContext();
  // A browser keeps it silent until the reader has done something.
  if (audio.state === "suspended") audio.resume();
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.setValueAtTime(320, now).exponentialRampToValueAtTime(110, now + 0.06);
  volume.gain.setValueAtTime(0.25, now).exponentialRampToValueAtTime(0.001, now + 0.09);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.1);
}
