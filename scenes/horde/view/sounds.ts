import {
  hiss,
  mix,
  playAt,
  ring,
  type Sound,
  type SoundPart,
  type Syllable,
  sequence,
  sine,
  swell,
  thud,
  voice,
} from 'nightloop/browser';

const toll = (hertz: number, decay: number): SoundPart =>
  mix(ring(hertz, decay, [1, 1.19, 2, 2.74, 4.07]), [0.3, ring(hertz / 2, decay * 1.3, [1])]);

const GROANS = [68, 75, 82, 89].map((hertz): Syllable[] => [['u', 'o', 1.4, hertz, hertz - 20]]);
const SHRIEKS = [330, 375, 420].map((hertz): Syllable[] => [['e', 'a', 0.85, hertz + 330, hertz + 30]]);

const creak: SoundPart = (s) => {
  const [hinge, wood] = [s.oscillator('saw'), s.filter('bandpass')];
  return (t) =>
    wood(hinge(55 + s.variant * 12 + t * 150 + s.noise() * 30), 850 + t * 700, 9) * s.envelope(t, 0.12, 0.15);
};

const chitter: SoundPart = (s) => {
  const shell = s.filter('bandpass');
  const click = (t: number): number => s.envelope((t + t * t) % (0.05 + s.variant * 0.008), 0.001, 0.004);
  return (t) => shell(s.noise() * click(t), 2300 + t * 1400, 9) * Math.sin((Math.PI * t) / 0.6);
};

const bowed =
  (hertz: number): SoundPart =>
  (s) => {
    const [bow, twin, body] = [s.oscillator('saw'), s.oscillator('saw'), s.filter('lowpass')];
    return (t) => {
      const stroke = s.envelope(t, 0.01, 0.07);
      return body(bow(hertz) + twin(hertz * 2.01), 300 + stroke * 1500, 2) * stroke;
    };
  };

// biome-ignore format: a table reads best as rows
export const SOUNDS = {
  step: { seconds: 0.16, variants: 4, volume: 0.3, detune: 0.12, echo: 0.25, make: thud(98, 0.03, 1900) },
  toss: { seconds: 0.3, volume: 0.25, make: hiss([600, 2200], 0.14, 0.05, 2) },
  bell: { seconds: 1.8, volume: 0.45, reach: 40, echo: 0.45, detune: 0.01, caption: 'A bell rings', make: toll(1175, 0.35) },
  slam: { seconds: 0.6, variants: 2, volume: 0.6, echo: 0.45, caption: 'A door shuts', make: mix(thud(58, 0.11, 500), playAt([0.07], thud(190, 0.02, 3000))) },
  rattle: { seconds: 0.3, volume: 0.35, caption: 'The door will not move', make: playAt([0, 0.11], thud(160, 0.025, 1800)) },
  creak: { seconds: 0.5, variants: 3, volume: 0.25, reach: 14, caption: 'A door opens', make: creak },
  groan: { seconds: 1.4, variants: 4, rate: 16_000, volume: 0.26, reach: 15, echo: 0.35, detune: 0.12, caption: 'A ghoul groans', make: voice(GROANS, 0.5, 1.05) },
  chitter: { seconds: 0.6, variants: 4, volume: 0.26, reach: 13, detune: 0.15, caption: 'A crawler clicks', make: chitter },
  shriek: { seconds: 0.9, variants: 3, volume: 0.3, reach: 24, echo: 0.4, detune: 0.12, caption: 'Something has seen you', make: swell(0.01, 0.35, voice(SHRIEKS, 0.55, 0.6)) },
  swipe: { seconds: 0.2, variants: 2, volume: 0.4, reach: 10, make: hiss([2600, 500], 0.09, 0.035, 2) },
  wound: { seconds: 0.7, volume: 0.7, caption: 'You are struck', make: mix(thud(48, 0.16, 2600), [2, voice([[['a', 'o', 0.25, 250, 200]]], 0.3)]) },
  won: { seconds: 4, volume: 0.5, echo: 0.5, detune: 0, make: sequence(0.17, [62, 69, 74, 78, 81], ({ hertz }) => toll(hertz, 0.7), { tail: 4 }) },
  lost: { seconds: 4, rate: 16_000, volume: 0.6, echo: 0.5, detune: 0, make: toll(110, 0.9) },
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
    make: mix(
      sequence(0.2, [38, 38, 39, 38, 45, 38, 44, 39], ({ hertz }) => bowed(hertz), { loop: true }),
      [1.5, sequence(0.8, [0], () => thud([50, 50], 0.12), { loop: true })],
    ),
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
