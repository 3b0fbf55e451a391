import type { Burst } from 'nightloop/browser';

/** Mostly up, and toward the seat. */
const THROWN = { spread: [1, 0.75, 0.55], velocity: [0, 0.9, 0.9], drag: 1.8, glow: 1.6 } as const;

/** Whatever flies. */
// biome-ignore format: a table reads best as rows
export const BURSTS = {
  custard: { ...THROWN, colour: ['#ffe9a0', '#fff8e0', '#f0c050'], count: 36, speed: 5, seconds: 0.8, size: 0.055 },
  sparks: { ...THROWN, colour: ['#ffd070', '#ffffff', '#ff5030'], count: 28, speed: 7, gravity: 4, seconds: 0.5, size: 0.035 },
  water: { ...THROWN, colour: ['#a0d8ff', '#ffffff'], count: 44, speed: 4, seconds: 0.8, size: 0.03 },
  embers: { ...THROWN, colour: ['#ff5a10', '#ffb030'], count: 1, speed: 1, velocity: [0, 0.2, 0.2], gravity: -3.5, seconds: 0.9, size: 0.06 },
  confetti: { ...THROWN, colour: ['#d02020', '#f0c040', '#f0e8d0', '#3070b0'], count: 200, speed: 7, gravity: 2.2, seconds: 4, size: 0.035 },
} satisfies Record<string, Burst>;
