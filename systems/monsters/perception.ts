import { Monster, PendingNoises, Percept, Prey, Walker } from '../../components/monsters/components';
import { Noise } from '../../components/monsters/events';
import { CROWD, MonsterRules, type Senses } from '../../components/monsters/rules';
import { optional } from '../../src/ecs/access';
import { Heading, Position } from '../../src/ecs/builtin';
import type { Entity } from '../../src/ecs/fields';
import { defineSystem, type SystemContext } from '../../src/loop/system';
import { cos } from '../../src/math/portable';
import { LAYER } from '../../src/physics/components';
import { Physics } from '../../src/physics/service';
import { LOCKED } from '../../src/plan/doorways';
import { Locus } from '../../src/plan/locus';
import { NO_ROOM } from '../../src/plan/rooms';
import { Leg } from '../../src/plan/search';
import { lineIsClear } from '../../src/plan/sight';
import { Guidance } from './guide';
import { Sieves } from './kernels/sieve';
import { NO_STIMULUS, STIMULUS_WIDTH, StimulusBoard } from './stimuli';

const NOISE_WIDTH = 5;

const declared = {
  reads: {
    rules: MonsterRules,
    position: Position,
    heading: Heading,
    monster: Monster,
    walker: Walker,
    prey: Prey,
    guide: Guidance,
    physics: optional(Physics),
  },
  writes: { percept: Percept, noises: PendingNoises, stimuli: StimulusBoard, sieve: Sieves },
  queries: { monsters: [Monster, Percept], quarry: [Prey, Position] },
};
type Context = SystemContext<typeof declared>;

function postSights({ rules, position, prey, quarry, stimuli, tick }: Context): void {
  const { rooms, viewshed } = stimuli.plan;
  const sight = rules.kinds.reduce((most, kind) => Math.max(most, kind.sightRange), 0);
  const touch = rules.kinds.reduce((most, kind) => Math.max(most, kind.touchRange), 0);
  const eye = new Locus();
  for (let index = 0; index < quarry.length; index++) {
    const target = quarry[index];
    if ((tick + target) % CROWD.lookEveryTicks !== 0) continue;
    eye.x = position.x[target];
    eye.z = position.z[target];
    eye.reach = Math.max(touch, sight * prey.visibility[target]);
    eye.y = position.y[target];
    const room = rooms.at(eye);
    if (room === NO_ROOM) continue;
    for (let found = viewshed.from(room, eye) - 1; found >= 0; found--) {
      const seenInto = viewshed.rooms[found];
      const latest = stimuli.latest[seenInto];
      if (latest !== NO_STIMULUS && stimuli.subject[latest] === target) continue;
      const at = stimuli.add(seenInto, target);
      stimuli.values[at] = eye.x;
      stimuli.values[at + 1] = eye.z;
      stimuli.values[at + 2] = room;
    }
  }
}

function postSounds({ rules, noises: { values: noises }, stimuli }: Context): void {
  const { rooms, spread } = stimuli.plan;
  const hearing = rules.kinds.reduce((most, kind) => Math.max(most, kind.hearing), 0);
  const source = new Locus();
  for (let noise = 0; noise < noises.length; noise += NOISE_WIDTH) {
    source.x = noises[noise + 1];
    source.z = noises[noise + 3];
    source.reach = rules.noiseReach[noises[noise]] * hearing;
    source.y = noises[noise + 2];
    const room = rooms.at(source);
    if (room === NO_ROOM) continue;
    for (let way = spread.from(room, source, LOCKED, -1) - 1; way >= 0; way--) {
      const at = stimuli.add(spread.rooms[way], ~noise);
      for (let part = 0; part < STIMULUS_WIDTH; part++) stimuli.values[at + part] = spread.ways[way * 3 + part];
    }
  }
}

function furnitureHides(
  { physics, position, prey }: Context,
  watcher: Entity,
  target: Entity,
  senses: Senses,
): boolean {
  if (!physics) return false;
  const eye = { x: position.x[watcher], y: position.y[watcher] + senses.eyeHeight, z: position.z[watcher] };
  const head = { x: position.x[target], y: position.y[target] + prey.height[target], z: position.z[target] };
  return physics.ray(eye, head, { layers: LAYER.sight, ignore: target }) !== undefined;
}

/** `line` runs from the watcher, in `room`, to the prey. The cheap tests come first, and Rapier last. */
function look(
  context: Context,
  watcher: Entity,
  room: number,
  stimulus: number,
  line: Leg,
  cones: readonly number[],
): void {
  const { percept, prey, heading, stimuli } = context;
  const target = stimuli.subject[stimulus];
  const kind = context.monster.kind[watcher];
  const senses = context.rules.kinds[kind];
  const towardX = line.toX - line.fromX;
  const towardZ = line.toZ - line.fromZ;
  const distance = Math.sqrt(towardX * towardX + towardZ * towardZ);
  const ahead = towardX * heading.x[watcher] + towardZ * heading.z[watcher];
  const inCone = distance <= senses.sightRange * prey.visibility[target] && ahead >= cones[kind] * distance;
  if (!inCone && distance > senses.touchRange) return;

  const watching = percept.canSee[watcher] === 1;
  const tracking = watching && percept.prey[watcher] === target;
  if (!tracking && (prey.hidden[target] || (watching && distance >= percept.distance[watcher]))) return;
  const { rooms, doorways } = stimuli.plan;
  if (!lineIsClear(rooms, doorways, room, stimuli.values[stimulus * STIMULUS_WIDTH + 2] | 0, line)) return;
  if (!prey.hidden[target] && furnitureHides(context, watcher, target, senses)) return;

  percept.canSee[watcher] = 1;
  percept.prey[watcher] = target;
  percept.seenX[watcher] = line.toX;
  percept.seenY[watcher] = context.position.y[target];
  percept.seenZ[watcher] = line.toZ;
  percept.seenTick[watcher] = context.tick;
  percept.distance[watcher] = distance;
  percept.cosAngle[watcher] = distance > 0 ? ahead / distance : 1;
  percept.preyHidden[watcher] = prey.hidden[target];
}

function sense(context: Context, listener: Entity, line: Leg, cones: readonly number[]): void {
  const { percept, position, stimuli, rules, guide } = context;
  const { values, subject, earlier, plan } = stimuli;
  const noises = context.noises.values;
  const cell = context.walker.cell[listener];
  const x = position.x[listener];
  const z = position.z[listener];
  // One that has just been put elsewhere has a stale cell until Movement finds it.
  if (!guide.isPlaced(listener)) return;
  const room = plan.mesh.roomOf(cell, guide.pointIn(position, listener));
  const { hearing } = rules.kinds[context.monster.kind[listener]];
  let loudest = -1;
  let mostToSpare = 0;
  line.fromX = x;
  line.fromZ = z;
  for (let stimulus = stimuli.latest[room]; stimulus !== NO_STIMULUS; stimulus = earlier[stimulus]) {
    const fromX = values[stimulus * STIMULUS_WIDTH];
    const fromZ = values[stimulus * STIMULUS_WIDTH + 1];
    if (subject[stimulus] > 0) {
      line.toX = fromX;
      line.toZ = fromZ;
      look(context, listener, room, stimulus, line, cones);
      continue;
    }
    const noise = ~subject[stimulus];
    const travelled =
      values[stimulus * STIMULUS_WIDTH + 2] + Math.sqrt((fromX - x) * (fromX - x) + (fromZ - z) * (fromZ - z));
    const toSpare = rules.noiseReach[noises[noise]] * hearing - travelled;
    if (toSpare < mostToSpare || noises[noise + 4] === listener) continue;
    mostToSpare = toSpare;
    loudest = noise;
  }
  if (loudest < 0) return;
  percept.heard[listener] = 1;
  percept.noise[listener] = noises[loudest];
  percept.heardX[listener] = noises[loudest + 1];
  percept.heardY[listener] = noises[loudest + 2];
  percept.heardZ[listener] = noises[loudest + 3];
}

/** Sight, in a cone and along a clear line, and hearing, along the plan. */
export const Perception = defineSystem({
  name: 'Perception',
  ...declared,
  listen(on) {
    on(Noise, ({ rules, noises }, { id, x, y, z, source }) => {
      const index = rules.noiseIds.indexOf(id);
      if (index < 0) throw new Error(`The noise table has no "${id}".`);
      noises.values.push(index, x, y, z, source);
    });
  },
  run(context) {
    const { monsters, stimuli, sieve, tick } = context;
    const { canSee, seenTick, heard } = context.percept;
    stimuli.clear();
    postSights(context);
    postSounds(context);
    const cones = context.rules.kinds.map(({ fieldOfView }) => cos(fieldOfView / 2));
    const line = new Leg();
    if (monsters.length > 0) heard.fill(0, monsters[0], monsters[monsters.length - 1] + 1);
    const count = sieve.over(monsters).listed(context.walker.cell).outside(canSee, 0).collect();
    for (let index = 0; index < count; index++) {
      const monster = sieve.ids[index];
      sense(context, monster, line, cones);
      if (canSee[monster] === 1 && tick - seenTick[monster] >= CROWD.lookEveryTicks) canSee[monster] = 0;
    }
    context.noises.values.length = 0;
  },
});
