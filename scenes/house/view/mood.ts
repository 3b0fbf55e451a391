import { type Entity, NO_ENTITY } from 'nightloop';
import { Mind, Monster } from 'nightloop/monsters';
import { MathUtils, Vector3 } from 'three';
import { isHunting } from '../../../components/house/bestiary';
import { PlayerCaught } from '../../../components/house/events';
import { Hider, Survivor, Swarmed } from '../../../components/house/player';
import { Progress } from '../../../components/house/progress';
import { PALETTE } from '../../../components/house/rules/look';
import { SURVIVAL } from '../../../components/house/rules/survival';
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
    const alarm = (monster: Entity): number => (isHunting(mind.state[monster]) ? 1 : mind.notice[monster] * 0.4);
    const running = Number(world.outcome === 'running');
    const panic = running * Math.max(world.has(view.player, Swarmed) ? 0.7 : 0, ...mood.nearest.map(alarm));
    mood.dread = MathUtils.damp(
      mood.dread,
      running * Math.max(0, 1 - (near[0]?.metres ?? Infinity) / DREAD_METRES),
      1.5,
      dt,
    );
    mood.panic = MathUtils.damp(mood.panic, panic, panic > mood.panic ? 5 : 0.6, dt);
  });
  return mood;
}

/** Grades the picture: it closes in with fear, drains with wounds, and fades at the end. */
export function gradePicture(stage: Stage, mood: Mood): void {
  const { view } = stage;
  const { world, grade } = view;
  const base = { ...grade };
  let [hurt, ended, adapted] = [0, 0, 0];
  view.on(PlayerCaught, ({ player }) => {
    if (player === view.player && view.mayFlash()) hurt = 1;
  });
  view.onFrame(({ dt }) => {
    const { player } = view;
    const wounds = player === NO_ENTITY ? 0 : 1 - world.read(Survivor).health[player] / SURVIVAL.health;
    hurt = MathUtils.damp(hurt, 0, 2.2, dt);
    ended = MathUtils.damp(ended, Number(world.outcome !== 'running'), 0.7, dt);
    // Eyes get used to the dark, so a flat battery never ends a run.
    const dark = view.lights.spots[0].intensity < 0.1;
    adapted = MathUtils.damp(adapted, Number(dark), dark ? 0.8 : 4, dt);
    grade.exposure = base.exposure * (1 + adapted * 1.2);
    grade.vignette = base.vignette + 0.25 * Math.max(mood.panic, Number(world.has(player, Hider)));
    grade.grain = base.grain + 0.03 * mood.dread;
    grade.saturation = base.saturation * (1 - wounds * 0.45);
    const dawn = world.outcome === 'won' && world.read(Progress).ending !== 'kept';
    grade.tint.set(dawn ? PALETTE.moonlight : PALETTE.blood);
    grade.tintAmount = Math.max(hurt * 0.4, ended * (dawn ? 0.6 : 0.22));
  });
}
