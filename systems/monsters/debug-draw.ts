import {
  atan2,
  cos,
  type DebugDraw,
  defineService,
  type Entity,
  Heading,
  type Point,
  Position,
  pointOf,
  type ReadWorld,
  sin,
} from 'nightloop';
import { Mind, Monster, Percept, STATE } from '../../components/monsters/components';
import { MonsterRules } from '../../components/monsters/rules';

const COLOURS = { cone: 0x8f8f5a, seeing: 0xff5a4f, lastKnown: 0xff9a3c } as const;

function eachNear(world: ReadWorld, pen: DebugDraw, draw: (monster: Entity, at: Point) => void): void {
  const position = world.read(Position);
  for (const monster of world.query(Monster)) {
    const at = pointOf(position, monster);
    if (pen.near(at)) draw(monster, at);
  }
}

function sightCones(world: ReadWorld, pen: DebugDraw): void {
  const heading = world.read(Heading);
  eachNear(world, pen, (monster, at) => {
    const { sightRange, fieldOfView } = world.read(MonsterRules).kinds[world.read(Monster).kind[monster]];
    const colour = world.read(Percept).canSee[monster] ? COLOURS.seeing : COLOURS.cone;
    const left = atan2(heading.z[monster], heading.x[monster]) - fieldOfView / 2;
    pen.arc(at, sightRange, colour, left, left + fieldOfView);
    for (const angle of [left, left + fieldOfView]) {
      pen.line(at, { x: at.x + cos(angle) * sightRange, y: at.y, z: at.z + sin(angle) * sightRange }, colour);
    }
  });
}

function lastKnown(world: ReadWorld, pen: DebugDraw): void {
  const { state, lastX, lastY, lastZ } = world.read(Mind);
  eachNear(world, pen, (monster, at) => {
    if (state[monster] === STATE.patrol) return;
    const last = { x: lastX[monster], y: lastY[monster], z: lastZ[monster] };
    pen.line(at, last, COLOURS.lastKnown);
    pen.arc(last, 0.3, COLOURS.lastKnown);
  });
}

/** Offers the overlay its drawings of what monsters see and remember. */
export const SENSE_DRAWINGS = defineService({
  name: 'SenseDrawings',
  uses: [MonsterRules],
  create: ({ world }) => ({
    api: {},
    sketches: { 'sight cones': (pen) => sightCones(world, pen), 'last known': (pen) => lastKnown(world, pen) },
  }),
});
