import type { ClownId } from './ids';

/** One turn of a clown, before heat and Weak. */
export interface Intent {
  readonly name: string;
  readonly dmg?: number;
  readonly hits?: number;
  readonly block?: number;
  readonly laughter?: number;
}

export interface Clown {
  readonly name: string;
  readonly billing: string;
  /** What the programme tells a player who is choosing a card. */
  readonly warning: string;
  readonly hp: number;
  /** Added to its hp for each laugh of the night so far. */
  readonly hpPerLaugh?: number;
  /** It keeps its last hp until it has been through its pattern once. */
  readonly finishesRoutine?: boolean;
  readonly pattern: readonly Intent[];
  readonly lines: { readonly enter: string; readonly laugh: string; readonly die: string };
}

/**
 * Every clown of GREASEPAINT, by its id.
 *
 * @example
 * const { hp, pattern } = CLOWNS.pinch;
 */
export const CLOWNS: Readonly<Record<ClownId, Clown>> = {
  pinch: {
    name: 'Pinch',
    billing: 'The Little Terror',
    warning: 'Many small blows. Weaken blunts every one; Heat sharpens them.',
    hp: 80,
    pattern: [
      { name: 'Nip', dmg: 6, hits: 2 },
      { name: 'Snip-Snap', dmg: 6, hits: 3 },
      { name: 'Tickle', dmg: 5, hits: 2, laughter: 2 },
    ],
    lines: {
      enter: 'Ooh, a soft one! Hold still. I only want a little bit.',
      laugh: 'There it is! I knew you had one in you. I felt it wriggle.',
      die: 'No fair. No fair! I had not finished with your face.',
    },
  },
  bello: {
    name: 'Bello',
    billing: 'The Weeping Strongman',
    warning: 'Winds up, then lands one huge blow. Hit him while he waits, then Block or Reflect.',
    hp: 96,
    pattern: [
      { name: 'Belly Bump', dmg: 10 },
      { name: 'Blubber', laughter: 2 },
      { name: 'The Mallet', dmg: 20 },
    ],
    lines: {
      enter: 'Bello is so sorry. Bello is always so sorry, after.',
      laugh: 'You laugh at Bello? Good. Now Bello need not be gentle.',
      die: 'Oh. It is so light, lying down.',
    },
  },
  slats: {
    name: 'Slats',
    billing: 'The Man Upstairs',
    warning: 'Keeps out of reach behind Block. Burn climbs past it.',
    hp: 68,
    pattern: [
      { name: 'Stilt Kick', dmg: 10, block: 10 },
      { name: 'Long Stoop', dmg: 13 },
      { name: 'Teeter', block: 14, laughter: 2 },
    ],
    lines: {
      enter: 'I can see your house from up here. You left a light on.',
      laugh: 'Warm air rises. Do that again.',
      die: 'So that is the floor. I had heard such things.',
    },
  },
  marrow: {
    name: 'Mr. Marrow',
    billing: 'The Last Laugh',
    warning: 'He has fed on every laugh tonight, and will not fall before his Punchline.',
    hp: 210,
    hpPerLaugh: 10,
    finishesRoutine: true,
    pattern: [
      { name: 'The Set-Up', laughter: 5 },
      { name: 'Rib-Tickler', dmg: 12 },
      { name: 'The Pause', block: 16, laughter: 3 },
      { name: 'The Punchline', dmg: 22 },
    ],
    lines: {
      enter: 'Everyone is grinning, underneath. Allow me to show you.',
      laugh: 'Yes. Wider. It was always going to fit.',
      die: 'Tough house. Do keep the seat; I shall want it back.',
    },
  },
};

export const RUN: { readonly pool: readonly ClownId[]; readonly finale: ClownId } = {
  pool: ['pinch', 'bello', 'slats'],
  finale: 'marrow',
};

/** The Ringmaster. `heat` has a line for each step, from the first. */
export const BARKER = {
  opening: 'Roll up, roll up! One seat left, in the very front row. Four acts, and the doors stay shut.',
  interval: 'A short interval. You will leave a little something with us. Everybody does.',
  won: 'The lamp is out, the flap is open, and that face is still your own. Do come again.',
  lost: 'A big hand for the newest member of the company! Somebody fetch the paint.',
  heat: [
    'Was that a titter? The house is warming.',
    'Hear them stamp! They like you.',
    'Look about you, friend. They have all got your smile.',
    'A full house, at a rolling boil! There is no stopping them now.',
  ],
} as const;

/** The record for an id from outside, such as a URL. */
export function clown(id: string): Clown | undefined {
  return Object.entries(CLOWNS).find(([key]) => key === id)?.[1];
}
