import { type Point, Position, pointOf } from 'nightloop';
import type { Frame, View } from 'nightloop/browser';
import { MonsterRules, Noise, Spotted, STATE } from 'nightloop/monsters';
import type { Color } from 'three';
import type { Marks } from './marks';
import { DAWN, STATE_COLOURS } from './palette';
import { DETAIL_METRES } from './scenery';

interface Ripple {
  readonly at: Point;
  readonly metres: number;
  readonly colour: Color;
  readonly strength: number;
  age: number;
}

const SECONDS = 0.8;
const MOST = 40;
const STRENGTHS: Readonly<Record<string, number>> = { walk: 0.25, sprint: 0.5, door: 0.6, bell: 1.4 };

/** Rings that spread as far as a noise carries, and from a monster as it spots its prey. */
export function watchRipples(view: View, focus: Point, marks: Marks): (frame: Frame) => void {
  const { noiseIds, noiseReach } = view.world.read(MonsterRules);
  let ripples: Ripple[] = [];
  const add = (at: Point, metres: number, colour: Color, strength: number): void => {
    const near = Math.hypot(at.x - focus.x, at.z - focus.z) < DETAIL_METRES;
    if (near && metres > 0 && ripples.length < MOST) ripples.push({ at, metres, colour, strength, age: 0 });
  };
  view.on(Noise, ({ id, x, y, z }) => {
    add(
      { x, y, z },
      noiseReach[noiseIds.indexOf(id)],
      id === 'bell' ? STATE_COLOURS[STATE.investigate] : DAWN,
      STRENGTHS[id],
    );
  });
  view.on(Spotted, ({ monster }) => {
    add(pointOf(view.world.read(Position), monster), 1.6, STATE_COLOURS[STATE.chase], 2.5);
  });
  view.onRestore(() => {
    ripples = [];
  });
  return ({ dt }) => {
    ripples = ripples.filter(({ age }) => age < SECONDS);
    for (const ripple of ripples) {
      const left = 1 - ripple.age / SECONDS;
      marks.paint('ring', ripple.at, 0.1 + ripple.metres * (1 - left * left), ripple.colour, ripple.strength * left);
      ripple.age += dt;
    }
  };
}
