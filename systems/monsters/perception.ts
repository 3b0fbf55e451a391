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

function post({ rules, prey, quarry, sensors, noises: { values } }: SystemContext<typeof declared>): void {
  const { sightRange, touchRange, hearing } = rules.keenest;
  let visibility = 0;
  for (let index = 0; index < quarry.length; index++)
    if (prey.visibility[quarry[index]] > visibility) visibility = prey.visibility[quarry[index]];
  sensors.show(quarry, Math.max(touchRange, sightRange * visibility));
  sensors.hush();
  for (let at = 0; at < values.length; at += NOISE_WIDTH) {
    sensors.sound(
      { x: values[at + 1], y: values[at + 2], z: values[at + 3] },
      rules.noiseReach[values[at]],
      hearing,
      values[at + 4],
    );
  }
}

function furnitureHides(
  { position: { x, y, z }, prey }: Context,
  physics: PhysicsQueries,
  watcher: Entity,
  target: Entity,
  eyeHeight: number,
): boolean {
  const eye = { x: x[watcher], y: y[watcher] + eyeHeight, z: z[watcher] };
  const head = { x: x[target], y: y[target] + prey.height[target], z: z[target] };
  return physics.ray(eye, head, { layers: LAYER.sight, ignore: target }) !== undefined;
}

/** Finds the nearest prey in view. The cheap tests come first, and Rapier last: only the main thread may ask that. */
function look(context: Context, watcher: Entity, mayCastRays: boolean): void {
  const { percept, prey, heading, sensors, rules, monster, physics } = context;
  const { x, y, z } = context.position;
  const senses = sensesOf(rules, monster.kind[watcher], watcher);
  const tracked = percept.canSee[watcher] ? percept.prey[watcher] : NO_ENTITY;
  const furthest = senses.sightRange > 0 ? (senses.sightRange * sensors.reach()) / rules.keenest.sightRange : 0;
  sensors.look(watcher, furthest, rules.cones[monster.kind[watcher]], senses.touchRange, monster.side);
  for (let target = sensors.next(); target !== NO_ENTITY; target = sensors.next()) {
    const towardX = x[target] - x[watcher];
    const towardY = y[target] - y[watcher];
    const towardZ = z[target] - z[watcher];
    const levelSquared = towardX * towardX + towardZ * towardZ;
    const distance = Math.sqrt(levelSquared + towardY * towardY);
    if (distance > senses.touchRange && distance > senses.sightRange * prey.visibility[target]) continue;
    if (
      (prey.hidden[target] && target !== tracked) ||
      !sensors.sees(watcher, senses.eyeHeight, target, prey.height[target])
    )
      continue;
    if (physics && !prey.hidden[target]) {
      percept.awaitsRay[watcher] = mayCastRays ? 0 : 1;
      if (!mayCastRays) return;
      if (furnitureHides(context, physics, watcher, target, senses.eyeHeight)) continue;
    }
    percept.canSee[watcher] = 1;
    percept.prey[watcher] = target;
    percept.seenX[watcher] = x[target];
    percept.seenY[watcher] = y[target];
    percept.seenZ[watcher] = z[target];
    percept.seenTick[watcher] = context.tick;
    percept.distance[watcher] = distance;
    percept.cosAngle[watcher] =
      levelSquared > 0 ? (towardX * heading.x[watcher] + towardZ * heading.z[watcher]) / Math.sqrt(levelSquared) : 1;
    percept.preyHidden[watcher] = prey.hidden[target];
    return;
  }
  percept.canSee[watcher] = 0;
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
  const { monsters, sensors, percept, tick } = context;
  const count = sensors.lookers(monsters, tick, HUNTING.lookEveryTicks, percept.canSee);
  for (let index = 0; index < count; index++) look(context, sensors.ids[index], false);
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
    const count = physics ? select.from(monsters).outside(percept.awaitsRay, 0).collect() : 0;
    for (let index = 0; index < count; index++) look(context, select.ids[index], true);
  },
});
