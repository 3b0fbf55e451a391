import { defineSystem, type Entity, FloorPlan, Heading, lerp, Position, pointOf, type SystemContext } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { Aim, Throw } from '../../components/horde/actions';
import { RULES } from '../../components/horde/rules';
import { Bell, BellThrown, Pouch } from '../../components/horde/state';
import { landingOf } from '../../components/horde/throwing';

const declared = {
  reads: { plan: FloorPlan, heading: Heading, aim: Aim, throwing: Throw },
  writes: { pouch: Pouch, bell: Bell, position: Position },
  queries: { throwers: [Pouch], bells: [Bell] },
  emits: [Noise, BellThrown],
};
type Context = SystemContext<typeof declared>;

function throwBell({ plan, position, heading, aim, pouch, spawn, emit }: Context, player: Entity): void {
  const from = pointOf(position, player);
  const facing = { x: heading.x[player], z: heading.z[player] };
  const to = landingOf(plan, from, { x: aim.x[player], z: -aim.y[player] }, facing);
  pouch.bells[player]--;
  spawn(Position.with(from), Bell.with({ fromX: from.x, fromZ: from.z, toX: to.x, toZ: to.z, floor: to.y }));
  emit(BellThrown, { player });
}

function fly({ bell, position: { x, y, z }, emit, despawn, dt }: Context, thrown: Entity): void {
  const { flightSeconds, ringSeconds, rings, arcMetres } = RULES.bells;
  bell.age[thrown] += dt;
  const flown = Math.min(1, bell.age[thrown] / flightSeconds);
  x[thrown] = lerp(bell.fromX[thrown], bell.toX[thrown], flown);
  y[thrown] = bell.floor[thrown] + 4 * arcMetres * flown * (1 - flown);
  z[thrown] = lerp(bell.fromZ[thrown], bell.toZ[thrown], flown);
  if (bell.age[thrown] < flightSeconds + bell.rung[thrown] * ringSeconds) return;
  if (bell.rung[thrown]++ === rings) despawn(thrown);
  else emit(Noise, { id: 'bell', x: x[thrown], y: y[thrown], z: z[thrown], source: thrown });
}

/** Throws bells, rings them where they land, and refills the pouch. */
export const Bells = defineSystem({
  name: 'Bells',
  ...declared,
  run(context) {
    const { throwers, bells, pouch, throwing, dt } = context;
    for (const player of throwers) {
      pouch.bells[player] = Math.min(RULES.bells.most, pouch.bells[player] + dt / RULES.bells.refillSeconds);
      if (throwing.pressed[player] && pouch.bells[player] >= 1) throwBell(context, player);
    }
    for (const thrown of bells) fly(context, thrown);
  },
});
