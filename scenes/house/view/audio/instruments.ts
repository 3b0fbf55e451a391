import { lerp, TAU } from 'nightloop';
import { hertzOf, mix, type Sound, type SoundPart, sequence, swell, tone } from 'nightloop/browser';

/** Enough for sounds with nothing bright in them, and quick to make. */
export const DULL = 12_000;

/** The tunes here are written in semitones from concert A. */
const CONCERT_A = 69;
export const pitchOf = (semitones: number): number => hertzOf(CONCERT_A + semitones);

/** Wood or iron that sticks and slips, from one rate to another. */
export function creak(from: number, to: number, body: number, seconds: number): SoundPart {
  return ({ oscillator, filter, random }) => {
    const [slip, low, high, wobble] = [
      oscillator('saw'),
      filter('bandpass'),
      filter('bandpass'),
      random.between(7, 15),
    ];
    return (t) => {
      const share = Math.min(1, t / seconds);
      const pulse = slip(lerp(from, to, share) * (1 + 0.2 * Math.sin(t * wobble)));
      return (low(pulse, body, 9) + high(pulse, body * 2.7, 12)) * Math.sin(share * Math.PI) * 6;
    };
  };
}

/** Tom's tune, in semitones from A. The music box plays it, and his mother hums it. */
export const LULLABY = [7, 3, 5, 2, 3, 0, -1, 2, 7, 3, 8, 7, 5, 2, 0, 0] as const;

export function musicBox(beat: number, notes: readonly number[] = LULLABY): SoundPart {
  const tine = (hertz: number): SoundPart =>
    swell(0.002, beat * 0.7, mix(tone(hertz), [0.3, swell(0, 0.11, tone(hertz * 3.01))]));
  return sequence(
    beat,
    notes.map((note) => CONCERT_A + 12 + note),
    ({ hertz }) => tine(hertz),
    { tail: beat * 3 },
  );
}

/** Bowed strings on these notes, swelling `pulses` times a second. */
export function strings(notes: readonly number[], brightness: number, pulses: number): SoundPart {
  return ({ oscillator, filter }) => {
    const [bows, pitches, mute] = [notes.map(() => oscillator('saw')), notes.map(pitchOf), filter('lowpass')];
    return (t) => {
      let sum = 0;
      for (let index = 0; index < bows.length; index++)
        sum += bows[index](pitches[index] * (1 + 0.004 * Math.sin(t * (4 + index))));
      return (mute(sum, brightness) / notes.length) * (0.7 + 0.3 * Math.sin(TAU * pulses * t));
    };
  };
}

export const sound = (
  seconds: number,
  volume: number,
  make: SoundPart,
  rest: Partial<Omit<Extract<Sound, { seconds: number }>, 'make'>> = {},
): Sound => ({ seconds, volume, make, rate: 16_000, ...rest });
