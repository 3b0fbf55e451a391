import type { Point } from '../../math/scalar';
import type { SynthRecipe } from './synth';

interface Mixing {
  /** From 0 to 1. 0.5 unless given. */
  readonly volume?: number;
  /** Which volume setting it follows. Effects unless given. */
  readonly channel?: 'effects' | 'music';
  /** The metres at which a placed sound fades to nothing: along the plan, if the scene has one. 20 unless given. */
  readonly reach?: number;
  /** How much goes to the room's echo, from 0 to 1. */
  readonly echo?: number;
  /** The most that a play is detuned by chance, so that none repeats exactly. 0.04 unless given; loops never are. */
  readonly detune?: number;
  /** Shown with its direction when captions are on. Give one to every sound that matters. */
  readonly caption?: string;
}

/**
 * A sound made in code, or read from an imported file. Of a list of files, the first that the browser can decode is
 * played. If it can decode none, the sound is silent, its caption still shows, and the console says why.
 *
 * @example
 * sounds: { bell: { url: [bellOpus, bellM4a], caption: 'A bell' } }
 */
export type Sound = Mixing & (SynthRecipe | { readonly url: string | readonly string[]; readonly loop?: boolean });

export interface Playing {
  /** Where it comes from. The point is read on every frame, so it may move. None plays it in the head. */
  at?: Point;
  /** Multiplies the sound's own. */
  volume?: number;
  /** Speed and pitch, from 0.5 to 4. */
  rate?: number;
}

/**
 * A sound that lasts until it is stopped or the view goes. Assign to its fields to change it smoothly.
 *
 * @example
 * const wind: Loop = view.sounds.loop('wind');
 * wind.volume = 0.2;
 */
export interface Loop extends Playing {
  stop(): void;
}

export interface Sounds<Name extends string = string> {
  /** Does nothing before the player's first click or key, or when louder sounds fill every voice. */
  play(name: Name, how?: Playing): void;
  /**
   * Loops started together stay in step, so music can be layered by their volumes. One asked for again as
   * the next level mounts goes on without a break.
   */
  loop(name: Name, how?: Playing): Loop;
  /** Hears from here, and not from the camera. The point is read on every frame. */
  listenFrom(ear: Point | undefined): void;
}
