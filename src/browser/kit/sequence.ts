import { hertzOf, type SoundPart } from './sound-parts';

/** A MIDI note, a chord of them, `null` for a rest, or `'-'` to hold the step before. */
type Step = number | readonly number[] | null | '-';

interface Note {
  readonly hertz: number;
  /** Its place in the list, from 0. */
  readonly step: number;
  /** With the steps that hold it. */
  readonly seconds: number;
}

interface Timing {
  /** Seconds that a note rings on after its steps. 0 unless given. */
  readonly tail?: number;
  /** Repeats the list for as long as the sound lasts, with the last notes ringing into the first. */
  readonly loop?: boolean;
}

/** A note is faded as it is cut off, or it would click. */
const RELEASE_SECONDS = 0.005;

function notesOf(stepSeconds: number, steps: readonly Step[]): Note[] {
  return steps.flatMap((pitches, step) => {
    if (pitches === null || pitches === '-') return [];
    let length = 1;
    while (steps[step + length] === '-') length++;
    return [pitches].flat().map((pitch) => ({ hertz: hertzOf(pitch), step, seconds: length * stepSeconds }));
  });
}

/**
 * Plays a list of steps, each a MIDI note, a chord, `null` for a rest or `'-'` to hold. `instrument` makes each note
 * anew, and its time starts at 0. Throws unless a step has some length.
 * @example
 * const fanfare = sequence(0.15, [62, 66, 69, [74, 78], '-'], ({ hertz }) => ring(hertz, 0.3), { tail: 1 });
 */
export function sequence(
  stepSeconds: number,
  steps: readonly Step[],
  instrument: (note: Note) => SoundPart,
  { tail = 0, loop = false }: Timing = {},
): SoundPart {
  if (!(stepSeconds > 0)) throw new Error(`A sequence's step must last some seconds, and lasts ${stepSeconds}.`);
  const notes = notesOf(stepSeconds, steps);
  const lap = steps.length * stepSeconds;
  return (synth) => {
    let ringing: { start: number; end: number; voice: (t: number) => number }[] = [];
    // A loop has been going since before the sound starts.
    let [round, next] = [loop ? -Math.ceil(tail / lap) : 0, 0];
    return (t) => {
      while (next < notes.length) {
        const note = notes[next];
        const start = round * lap + note.step * stepSeconds;
        if (start > t) break;
        const end = start + note.seconds + tail;
        ringing = ringing.filter((each) => each.end > t);
        if (end > t) ringing.push({ start, end, voice: instrument(note)(synth) });
        if (++next === notes.length && loop) [round, next] = [round + 1, 0];
      }
      let sum = 0;
      for (const { start, end, voice } of ringing) {
        if (t < end) sum += voice(t - start) * Math.min(1, (end - t) / RELEASE_SECONDS);
      }
      return sum;
    };
  };
}
