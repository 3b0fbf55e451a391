/** A sound's sample at each time, in seconds. */
export type Voice = (t: number) => number;

/** The pitch of a MIDI note, which may be a fraction. */
export const hertzOf = (note: number): number => 440 * 2 ** ((note - 69) / 12);

export const sine = (hertz: number, t: number): number => Math.sin(2 * Math.PI * hertz * t);

export function mix(...voices: Voice[]): Voice {
  return (t) => voices.reduce((sum, voice) => sum + voice(t), 0);
}

export function after(seconds: number, voice: Voice): Voice {
  return (t) => (t < seconds ? 0 : voice(t - seconds));
}
