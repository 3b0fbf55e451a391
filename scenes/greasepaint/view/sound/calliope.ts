import { mix, type Sound, sequence, tone } from 'nightloop/browser';

const BEAT_SECONDS = 0.36;
/** A waltz in D minor, in semitones from D, three beats to the bar. A repeated note is held. */
// biome-ignore format: four bars to a line
const TUNE = [
  [7, 7, 6], [7, 12, 15], [14, 14, 11], [7, 7, 7],
  [8, 8, 7], [8, 14, 17], [15, 14, 12], [7, 7, 7],
  [12, 15, 19], [20, 19, 18], [17, 14, 8], [7, 8, 9],
  [12, 8, 5], [3, 7, 12], [11, 14, 7], [12, 12, 12],
].flat();
const [TONIC, FOURTH, FIFTH] = [
  [0, 3, 7],
  [5, 8, 12],
  [-5, 2, 5],
];
// biome-ignore format: eight bars to a line
const CHORDS = [
  TONIC, TONIC, FIFTH, FIFTH, FOURTH, FOURTH, TONIC, FIFTH,
  TONIC, TONIC, FOURTH, FIFTH, FOURTH, TONIC, FIFTH, TONIC,
];

const MIDI_D = 62;

/** The same waltz on steam whistles: in tune at 0, and at 1 sagging, with a second rank a tritone off. */
export function calliope(sourness: number): Sound {
  const sag = (step: number, t: number): number =>
    sourness * (Math.sin(step * 2.4) * 0.45 - ((t / BEAT_SECONDS) % 1) * 0.5);
  const melody = TUNE.map((note, step) => (note === TUNE[step - 1] ? '-' : MIDI_D + note));
  const whistle = sequence(
    BEAT_SECONDS,
    melody,
    ({ hertz, step, seconds }) =>
      ({ oscillator, filter, noise }) => {
        const [lead, twin, steam] = [oscillator('triangle'), oscillator(), filter('bandpass')];
        return (t) => {
          const pitch = hertz * 2 ** ((sag(step, t) + Math.sin(t * 36) * (0.1 + sourness * 0.3)) / 12);
          const blown =
            lead(pitch) + twin(pitch * (sourness ? Math.SQRT1_2 : 2.004)) * 0.45 + steam(noise(), pitch * 2, 5) * 0.7;
          return blown * 0.5 * Math.min(1, t * 39, (seconds - t) * 19);
        };
      },
    { loop: true },
  );
  const oomPah = CHORDS.flatMap(([root, ...rest]) =>
    [[root - 12], rest, rest].map((chord) => chord.map((note) => MIDI_D - 12 + note)),
  );
  const bellows = sequence(
    BEAT_SECONDS,
    oomPah,
    ({ hertz, step }) =>
      (synth) => {
        const isOom = step % 3 === 0;
        const pipe = tone((t) => hertz * 2 ** (sag(step, t) / 12), isOom ? 'triangle' : 'sine')(synth);
        return (t) => pipe(t) * Math.min(1, t * 55) * Math.max(0, 1 - t * 3.75) * (isOom ? 1 : 0.35);
      },
    { loop: true },
  );
  return {
    seconds: TUNE.length * BEAT_SECONDS,
    rate: 11_025,
    loop: true,
    channel: 'music',
    volume: 0.24,
    echo: 0.4,
    make: mix(whistle, bellows),
  };
}
