import type { Sound, Synth } from 'nightloop/browser';
import { after, mix, sine, type Voice } from '../../common/voices';

/** A struck bell's partials, as ratio, level and share of the decay. */
const PARTIALS = [
  [0.5, 0.3, 1.3],
  [1, 1, 1],
  [1.19, 0.5, 0.7],
  [2, 0.5, 0.5],
  [2.74, 0.35, 0.3],
  [4.07, 0.2, 0.15],
];

function toll({ envelope }: Synth, hertz: number, decay: number): Voice {
  return (t) =>
    PARTIALS.reduce(
      (sum, [ratio, level, share]) => sum + sine(hertz * ratio, t) * level * envelope(t, 0.002, decay * share),
      0,
    );
}

/** A knock with a falling pitch and some grit. */
function thud(synth: Synth, hertz: number, decay: number, grit: number): Voice {
  const [tone, dull] = [synth.oscillator(), synth.filter('lowpass')];
  return (t) =>
    (tone(hertz * (1 + synth.envelope(t, 0.001, 0.02))) + dull(synth.noise(), grit) * 2) *
    synth.envelope(t, 0.003, decay);
}

/** A ragged voice through two formants. */
function throat(synth: Synth, pitch: Voice, mouth: Voice, rasp: number): Voice {
  const [cords, low, high] = [synth.oscillator('saw'), synth.filter('bandpass'), synth.filter('bandpass')];
  return (t) => {
    const breath = cords(pitch(t) * (1 + synth.noise() * 0.25)) * (1 + 0.6 * sine(31, t)) + synth.noise() * rasp;
    return low(breath, mouth(t), 5) + 0.6 * high(breath, mouth(t) * 2.4, 7);
  };
}

function whoosh(synth: Synth, from: number, to: number, seconds: number): Voice {
  const air = synth.filter('bandpass');
  return (t) => air(synth.noise(), from + ((to - from) * t) / seconds, 2) * Math.sin((Math.PI * t) / seconds) ** 2;
}

const shaped =
  (voice: Voice, level: Voice): Voice =>
  (t) =>
    voice(t) * level(t);

export const SOUNDS = {
  step: {
    seconds: 0.16,
    variants: 4,
    volume: 0.3,
    detune: 0.12,
    echo: 0.25,
    make: (s) => thud(s, 85 + s.variant * 9, 0.03, 1500 + s.variant * 300),
  },
  toss: { seconds: 0.3, volume: 0.25, make: (s) => whoosh(s, 600, 2200, 0.3) },
  bell: {
    seconds: 1.8,
    volume: 0.45,
    reach: 40,
    echo: 0.45,
    detune: 0.01,
    caption: 'A bell rings',
    make: (s) => toll(s, 1175, 0.35),
  },
  slam: {
    seconds: 0.6,
    variants: 2,
    volume: 0.6,
    echo: 0.45,
    caption: 'A door shuts',
    make: (s) => mix(thud(s, 58, 0.11, 500), after(0.07, thud(s, 190, 0.02, 3000))),
  },
  rattle: {
    seconds: 0.3,
    volume: 0.35,
    caption: 'The door will not move',
    make: (s) => mix(thud(s, 170, 0.02, 2000), after(0.11, thud(s, 150, 0.03, 1600))),
  },
  creak: {
    seconds: 0.5,
    variants: 3,
    volume: 0.25,
    reach: 14,
    caption: 'A door opens',
    make(s) {
      const [hinge, wood] = [s.oscillator('saw'), s.filter('bandpass')];
      return (t) =>
        wood(hinge(55 + s.variant * 12 + t * 150 + s.noise() * 30), 850 + t * 700, 9) * s.envelope(t, 0.12, 0.15);
    },
  },
  groan: {
    seconds: 1.4,
    variants: 4,
    rate: 16_000,
    volume: 0.42,
    reach: 15,
    echo: 0.35,
    detune: 0.12,
    caption: 'A ghoul groans',
    make: (s) =>
      shaped(
        throat(
          s,
          (t) => 68 + s.variant * 7 - t * 14,
          (t) => 330 + 170 * sine(0.4, t),
          0.5,
        ),
        (t) => Math.sin((Math.PI * t) / 1.4) ** 2,
      ),
  },
  chitter: {
    seconds: 0.6,
    variants: 4,
    volume: 0.26,
    reach: 13,
    detune: 0.15,
    caption: 'A crawler clicks',
    make(s) {
      const shell = s.filter('bandpass');
      return (t) =>
        shell(s.noise() * s.envelope((t + t * t) % (0.05 + s.variant * 0.008), 0.001, 0.004), 2300 + t * 1400, 9) *
        Math.sin((Math.PI * t) / 0.6);
    },
  },
  shriek: {
    seconds: 0.9,
    variants: 3,
    volume: 0.5,
    reach: 24,
    echo: 0.4,
    detune: 0.12,
    caption: 'Something has seen you',
    make: (s) =>
      shaped(
        throat(
          s,
          (t) => 330 + s.variant * 45 + 330 * s.envelope(t, 0.12, 0.35),
          (t) => 1250 - t * 550,
          0.8,
        ),
        (t) => s.envelope(t, 0.05, 0.24),
      ),
  },
  swipe: { seconds: 0.2, variants: 2, volume: 0.4, reach: 10, make: (s) => whoosh(s, 2600, 500, 0.2) },
  wound: {
    seconds: 0.7,
    volume: 0.7,
    caption: 'You are struck',
    make: (s) =>
      mix(
        thud(s, 48, 0.16, 2600),
        shaped(
          throat(
            s,
            (t) => 250 - t * 160,
            () => 700,
            0.3,
          ),
          (t) => 2 * s.envelope(t, 0.03, 0.1),
        ),
      ),
  },
  won: {
    seconds: 4,
    volume: 0.5,
    echo: 0.5,
    detune: 0,
    make: (s) => mix(...[293.7, 440, 587.3, 740, 880].map((hertz, at) => after(at * 0.17, toll(s, hertz, 0.7)))),
  },
  lost: { seconds: 4, rate: 16_000, volume: 0.6, echo: 0.5, detune: 0, make: (s) => toll(s, 110, 0.9) },
  night: {
    seconds: 8,
    rate: 11_025,
    loop: true,
    channel: 'music',
    volume: 0.22,
    make(s) {
      const wind = s.filter('bandpass');
      const drone = (t: number): number =>
        sine(73.5, t) + 0.6 * sine(110, t) * sine(0.125, t) + 0.35 * sine(174.625, t) * sine(0.25, t);
      return (t) => drone(t) * 0.2 + wind(s.noise(), 430 + 190 * sine(0.125, t), 4) * (1 + 0.5 * sine(0.25, t));
    },
  },
  pulse: {
    seconds: 1,
    rate: 11_025,
    loop: true,
    channel: 'music',
    volume: 0.45,
    make: (s) => (t) =>
      [0, 0.24].reduce(
        (sum, beat) =>
          sum +
          (sine(56, (t % 1) - beat) + 0.4 * sine(112, (t % 1) - beat)) *
            s.envelope((t % 1) - beat, 0.012, 0.06) *
            (1 - beat),
        0,
      ),
  },
  chase: {
    seconds: 3.2,
    rate: 22_050,
    loop: true,
    channel: 'music',
    volume: 0.36,
    make(s) {
      const notes = [73.4, 73.4, 77.8, 73.4, 110, 73.4, 103.8, 77.8];
      const [bow, twin, body] = [s.oscillator('saw'), s.oscillator('saw'), s.filter('lowpass')];
      return (t) => {
        const [note, stroke] = [notes[Math.floor(t / 0.2) % notes.length], s.envelope(t % 0.2, 0.01, 0.07)];
        return (
          body(bow(note) + twin(note * 2.01), 300 + stroke * 1500, 2) * stroke +
          1.5 * sine(50, t % 0.8) * s.envelope(t % 0.8, 0.004, 0.12)
        );
      };
    },
  },
  dawn: {
    seconds: 4,
    rate: 11_025,
    loop: true,
    volume: 0.35,
    reach: 32,
    echo: 0.5,
    caption: 'The way out hums',
    make: () => (t) =>
      [293.75, 440, 587.5, 740].reduce(
        (sum, hertz, at) => sum + sine(hertz, t) * (1 + 0.6 * sine(0.25 * (at + 1), t)),
        0,
      ),
  },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
