import {
  defineSystem,
  during,
  type Entity,
  FloorPlan,
  Heading,
  Player,
  Position,
  pointOf,
  type SystemContext,
} from 'nightloop';
import { BODIES, CYST } from '../../components/ketyl/bestiary';
import { CYST_STATE, Cyst } from '../../components/ketyl/creatures';
import { Splashed, WoundUp } from '../../components/ketyl/events';
import { clampToPlate } from '../../components/ketyl/rules';
import { distanceBetween, spotOf } from '../../components/ketyl/spots';
import { bearing, turnToward } from '../../components/ketyl/steering';
import { Still } from '../../components/ketyl/still';
import { KETYL } from '../../components/ketyl/tuning';

const NEXT = { stalk: 'windUp', windUp: 'lunge', lunge: 'spent', spent: 'stalk' } as const;

const declared = {
  reads: { plan: FloorPlan },
  writes: { cyst: Cyst, position: Position, heading: Heading },
  queries: { cysts: [Cyst], ketyls: [Player] },
  emits: [Splashed, WoundUp],
};
type Context = SystemContext<typeof declared>;

function become({ cyst }: Context, entity: Entity, state: keyof typeof CYST_STATE): void {
  cyst.state[entity] = CYST_STATE[state];
  cyst.timer[entity] = CYST.seconds[state];
}

function advance({ plan, position, heading, dt }: Context, entity: Entity, speed: number): void {
  const from = pointOf(position, entity);
  const reached = plan.slide(from, heading.x[entity] * speed * dt, heading.z[entity] * speed * dt);
  ({ x: position.x[entity], z: position.z[entity] } = clampToPlate(reached.x, reached.z));
}

function stalk(context: Context, entity: Entity, ketyl: Entity): void {
  const { cyst, position, heading, dt, emit } = context;
  const aligned = turnToward(heading, entity, bearing(position, entity, ketyl), CYST.turnRate * dt) > CYST.lungeCosine;
  advance(context, entity, CYST.speed);
  if (cyst.timer[entity] > 0 || !aligned || distanceBetween(position, entity, ketyl) > CYST.lungeRange) return;
  become(context, entity, NEXT.stalk);
  emit(WoundUp, { ...spotOf(position, entity), kind: 'cyst' });
}

/** A cyst stalks, winds up and lunges in a straight line, and then lies spent with its soft back showing. */
export const Cysts = defineSystem({
  name: 'Cysts',
  when: during(Still, 'play'),
  ...declared,
  run(context) {
    const { cyst, position, dt, emit } = context;
    const ketyl = context.ketyls[0];
    for (const entity of context.cysts) {
      const state = cyst.state[entity];
      cyst.timer[entity] -= dt;
      if (state === CYST_STATE.lunge) advance(context, entity, CYST.lungeSpeed);
      if (state === CYST_STATE.stalk) stalk(context, entity, ketyl);
      else if (cyst.timer[entity] <= 0) become(context, entity, NEXT[Cyst.fields.state.names[state]]);
      const touching = distanceBetween(position, entity, ketyl) < BODIES.cyst.radius + KETYL.radius;
      if (touching && state !== CYST_STATE.spent) emit(Splashed, { ...spotOf(position, entity), by: 'cyst' });
    }
  },
});
