import type { Entity } from 'nightloop';
import { Mind, Monster } from 'nightloop/monsters';
import { MathUtils, Vector3 } from 'three';
import { isHunting } from '../../../components/house/bestiary';
import { Swarmed } from '../../../components/house/player';
import { Errand, TASK } from '../../../components/house/things';
import { onTitle, type Stage } from './stage';

/** How frightened the player should be. The picture and the sound both follow it. */
export interface Mood {
  /** From 0 to 1: how near the nearest monster is. */
  dread: number;
  /** From 0 to 1: how surely one is after them. */
  panic: number;
  /** The nearest few monsters, nearest first. */
  nearest: Entity[];
}

const DREAD_METRES = 13;
const EARSHOT_METRES = 24;
const MOST_HEARD = 4;
/** A storey between counts for more than its height. */
const STOREY_WEIGHT = 2.5;
/** The panic of being all but noticed, and of spiders. Being hunted is 1. */
const PANIC = { noticed: 0.4, swarmed: 0.7 } as const;
const RATES = { dread: 1.5, alarm: 5, calm: 0.6 } as const;

export function trackMood(stage: Stage): Mood {
  const { view } = stage;
  const { world, camera } = view;
  const mood: Mood = { dread: 0, panic: 0, nearest: [] };
  const [mind, errand] = [world.read(Mind), world.read(Errand)];
  const at = new Vector3();
  view.onFrame(({ dt }) => {
    const near: { monster: Entity; metres: number }[] = [];
    for (const monster of onTitle(stage) ? [] : world.query(Monster)) {
      const { x, y, z } = view.positionOf(monster, at).sub(camera.position);
      const metres = Math.hypot(x, (y + 1) * STOREY_WEIGHT, z);
      if (metres < EARSHOT_METRES && errand.task[monster] !== TASK.waiting) near.push({ monster, metres });
    }
    near.sort((a, b) => a.metres - b.metres).splice(MOST_HEARD);
    mood.nearest = near.map(({ monster }) => monster);
    const alarm = (monster: Entity): number =>
      isHunting(mind.state[monster]) ? 1 : mind.notice[monster] * PANIC.noticed;
    const running = Number(world.outcome === 'running');
    const panic = running * Math.max(world.has(view.player, Swarmed) ? PANIC.swarmed : 0, ...mood.nearest.map(alarm));
    const dread = running * Math.max(0, 1 - (near[0]?.metres ?? Infinity) / DREAD_METRES);
    mood.dread = MathUtils.damp(mood.dread, dread, RATES.dread, dt);
    mood.panic = MathUtils.damp(mood.panic, panic, panic > mood.panic ? RATES.alarm : RATES.calm, dt);
  });
  return mood;
}
