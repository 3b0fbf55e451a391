import { type Entity, FloorPlan, Heading, type Point, Position, pointOf, type ReadWorld } from 'nightloop';
import { Mind, Monster, MonsterRules, Prey, STATE } from 'nightloop/monsters';
import { isHunting } from '../../../components/horde/rules';
import { fanOf, wedgesOf } from '../../../components/horde/sight';
import type { Marks } from './marks';
import { STATE_COLOURS } from './palette';

/** Only the nearest so many are painted. */
const GAZES = { most: 60, strength: 0.09 } as const;
const ALARM = { radius: 0.8, strength: 0.9 } as const;

/**
 * Paints the floor on which each monster would see the player, as the player is now, and round its feet
 * a ring that closes as it notices them, and is red while it hunts.
 */
export function paintGazes(world: ReadWorld, near: readonly Entity[], focus: Point, marks: Marks): void {
  const [position, heading] = [world.read(Position), world.read(Heading)];
  const plan = world.read(FloorPlan);
  const [{ kinds }, { kind }, { state, notice }] = [world.read(MonsterRules), world.read(Monster), world.read(Mind)];
  const visibility = world.read(Prey).visibility[world.player()];
  const away = (monster: Entity): number => Math.hypot(position.x[monster] - focus.x, position.z[monster] - focus.z);
  const shown = near.toSorted((a, b) => away(a) - away(b)).slice(0, GAZES.most);
  const strength = GAZES.strength;
  for (const monster of shown) {
    const { sightRange, fieldOfView } = kinds[kind[monster]];
    const eye = pointOf(position, monster);
    const toward = Math.atan2(heading.x[monster], heading.z[monster]);
    const metres = sightRange * visibility;
    const hunting = isHunting(state[monster]);
    const alarm = { toward, spread: Math.PI * (hunting ? 1 : notice[monster]) };
    if (alarm.spread > 0)
      marks.paint(
        'alarm',
        eye,
        ALARM.radius,
        STATE_COLOURS[hunting ? STATE.chase : STATE.investigate],
        ALARM.strength,
        alarm,
      );
    const cone = { toward, spread: fieldOfView / 2, metres };
    if (plan.plan.mesh) {
      for (const slice of fanOf(plan, eye, cone))
        marks.paint('gaze', eye, slice.metres, STATE_COLOURS[state[monster]], strength, slice);
      continue;
    }
    for (const wedge of wedgesOf(plan, eye, cone)) {
      const within = plan.plan.rooms[wedge.room];
      marks.paint('gaze', eye, metres, STATE_COLOURS[state[monster]], strength, { ...wedge, within });
    }
  }
}
