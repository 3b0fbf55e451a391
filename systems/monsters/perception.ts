import {
  type ChunkContext,
  defineSystem,
  type Entity,
  Heading,
  LAYER,
  NO_ENTITY,
  optional,
  Physics,
  type PhysicsQueries,
  Position,
  pointOf,
  Selection,
  Sensors,
  type SystemContext,
} from 'nightloop';
import { Monster, PendingNoises, Percept, Prey } from '../../components/monsters/components';
import { Noise } from '../../components/monsters/events';
import { HUNTING, MonsterRules, sensesOf } from '../../components/monsters/rules';
import { SENSE_DRAWINGS } from './debug-draw';

const NOISE_WIDTH = 5;

const declared = {
  reads: {
    rules: MonsterRules,
    position: Position,
    heading: Heading,
    monster: Monster,
    prey: Prey,
    select: Selection,
    physics: optional(Physics),
    drawings: SENSE_DRAWINGS,
  },
  writes: { percept: Percept, noises: PendingNoises, sensors: Sensors },
  queries: { monsters: [Monster, Percept], quarry: [Prey, Position] },
};
type Context = Omit<ChunkContext<typeof declared>, 'chunk' | 'spawn'>;

function post({ rules, prey, monster, quarry, sensors, noises: { values } }: SystemContext<typeof declared>): void {
  const { visibility, hidden, height } = prey;
  sensors.show(quarry, rules.kinds, { kind: monster.kind, side: monster.side, visibility, hidden, height });
  sensors.hush();
  for (let at = 0; at < values.length; at += NOISE_WIDTH) {
    sensors.sound(
      { x: values[at + 1], y: values[at + 2], z: values[at + 3] },
      rules.noiseReach[values[at]],
      rules.keenestHearing,
      values[at + 4],
    );
  }
}

function note({ percept, prey, heading, position: { x, y, z }, tick }: Context, watcher: Entity, target: Entity): void {
  percept.canSee[watcher] = target === NO_ENTITY ? 0 : 1;
  if (target === NO_ENTITY) return;
  const towardX = x[target] - x[watcher];
  const towardY = y[target] - y[watcher];
  const towardZ = z[target] - z[watcher];
  const level = towardX * towardX + towardZ * towardZ;
  percept.prey[watcher] = target;
  percept.seenX[watcher] = x[target];
  percept.seenY[watcher] = y[target];
  percept.seenZ[watcher] = z[target];
  percept.seenTick[watcher] = tick;
  percept.distance[watcher] = Math.sqrt(level + towardY * towardY);
  percept.cosAngle[watcher] =
    level > 0 ? (towardX * heading.x[watcher] + towardZ * heading.z[watcher]) / Math.sqrt(level) : 1;
  percept.preyHidden[watcher] = prey.hidden[target];
}

/** Only the main thread may ask Rapier, so where there is physics, those whom the plan lets see something look again. */
function lookPastFurniture(context: Context, physics: PhysicsQueries, watcher: Entity): void {
  const { percept, prey, sensors, rules, monster, position } = context;
  const eye = pointOf(position, watcher);
  const { eyeHeight } = sensesOf(rules, monster.kind[watcher], watcher);
  const isCovered = (target: Entity): boolean => {
    const head = { ...pointOf(position, target), y: position.y[target] + prey.height[target] };
    return physics.ray({ ...eye, y: eye.y + eyeHeight }, head, { layers: LAYER.sight, ignore: target }) !== undefined;
  };
  sensors.lookAgain(watcher, percept.canSee[watcher] ? percept.prey[watcher] : NO_ENTITY);
  let target = sensors.next();
  while (target !== NO_ENTITY && !prey.hidden[target] && isCovered(target)) target = sensors.next();
  percept.awaitsRay[watcher] = 0;
  note(context, watcher, target);
}

function hear({ percept, sensors, rules, monster, noises: { values } }: Context, listener: Entity): void {
  const at = sensors.loudest(listener, sensesOf(rules, monster.kind[listener], listener).hearing) * NOISE_WIDTH;
  if (at < 0) return;
  percept.heard[listener] = 1;
  percept.noise[listener] = values[at];
  percept.heardX[listener] = values[at + 1];
  percept.heardY[listener] = values[at + 2];
  percept.heardZ[listener] = values[at + 3];
}

function lookAround(context: Context): void {
  const { monsters, sensors, percept, physics, tick } = context;
  const count = sensors.look(monsters, tick, HUNTING.lookEveryTicks, percept.canSee, percept.prey);
  const { ids, seen } = sensors;
  for (let index = 0; index < count; index++) {
    if (physics && seen[index] !== NO_ENTITY) percept.awaitsRay[ids[index]] = 1;
    else note(context, ids[index], seen[index]);
  }
}

function listenAround(context: Context): void {
  const { monsters, sensors, percept, select } = context;
  const heardBefore = select.from(monsters).outside(percept.heard, 0).collect();
  for (let index = 0; index < heardBefore; index++) percept.heard[select.ids[index]] = 0;
  const count = sensors.listeners(monsters);
  for (let index = 0; index < count; index++) hear(context, sensors.ids[index]);
}

/**
 * Sight, in a cone and along a clear line, and hearing, along the plan. It writes each monster's `Percept`. A `Noise` with
 * an id that the noise table lacks, or a place that is not a number, is an error.
 *
 * @example
 * systems: [Perception, Brain, Navigation, Movement, Strike]
 */
export const Perception = defineSystem({
  name: 'Perception',
  ...declared,
  parallel: 'monsters',
  listen(on) {
    on(Noise, ({ rules, noises }, { id, x, y, z, source }) => {
      const index = rules.noiseIds.indexOf(id);
      if (index < 0) throw new Error(`The noise table has no "${id}".`);
      if (!Number.isFinite(x + y + z))
        throw new Error(`The noise "${id}" is at (${x}, ${y}, ${z}), which is no place.`);
      noises.values.push(index, x, y, z, source);
    });
  },
  prepare: post,
  run(context) {
    context.inSpan('look', lookAround, context);
    context.inSpan('listen', listenAround, context);
  },
  finish(context) {
    const { monsters, percept, select, physics, noises } = context;
    noises.values.length = 0;
    if (!physics) return;
    const count = select.from(monsters).outside(percept.awaitsRay, 0).collect();
    for (let index = 0; index < count; index++) lookPastFurniture(context, physics, select.ids[index]);
  },
});
