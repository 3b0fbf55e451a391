import { Goal, Mind, Monster, Percept, ROUTE_LINKS, STATE, STATUS, Walker } from '../../components/monsters/components';
import { Noise } from '../../components/monsters/events';
import { MonsterRules } from '../../components/monsters/rules';
import { Heading, Position } from '../../src/ecs/builtin';
import type { ComponentName } from '../../src/ecs/component';
import type { Entity } from '../../src/ecs/fields';
import type { DebugDraw, Sketches } from '../../src/loop/debug-draw';
import type { ReadWorld } from '../../src/loop/world';
import { atan2, cos, sin } from '../../src/math/portable';
import { type Point, TAU } from '../../src/math/scalar';
import { LOCKED } from '../../src/plan/doorways';
import { firstBend } from '../../src/plan/funnel';
import { Locus } from '../../src/plan/locus';
import { NO_ROOM } from '../../src/plan/rooms';
import { Leg } from '../../src/plan/search';
import { builtPlanOf } from './built-plan';

const COLOURS = { cone: 0x8f8f5a, seeing: 0xff5a4f, noise: 0x6ab8ff, route: 0xc58aff, lastKnown: 0xff9a3c } as const;
const ARC_PIECES = 48;

function eachNear(
  world: ReadWorld,
  pen: DebugDraw,
  component: ComponentName,
  draw: (entity: Entity, at: Point) => void,
): void {
  const { x, y, z } = world.read(Position);
  for (const entity of world.query(component)) {
    const at = { x: x[entity], y: y[entity], z: z[entity] };
    if (pen.near(at)) draw(entity, at);
  }
}

const toward = (from: Point, angle: number, metres: number): Point => ({
  x: from.x + cos(angle) * metres,
  y: from.y,
  z: from.z + sin(angle) * metres,
});

function sightCones(world: ReadWorld, pen: DebugDraw): void {
  const heading = world.read(Heading);
  eachNear(world, pen, Percept, (monster, at) => {
    const { sightRange, fieldOfView } = world.read(MonsterRules).kinds[world.read(Monster).kind[monster]];
    const colour = world.read(Percept).canSee[monster] ? COLOURS.seeing : COLOURS.cone;
    const left = atan2(heading.z[monster], heading.x[monster]) - fieldOfView / 2;
    pen.arc(at, sightRange, colour, left, left + fieldOfView);
    for (const angle of [left, left + fieldOfView]) pen.line(at, toward(at, angle, sightRange), colour);
  });
}

/** Each way that a noise took into a room, and the edge in that room where plain hearing loses it. */
function noiseReach(world: ReadWorld, pen: DebugDraw): void {
  const plan = builtPlanOf(world);
  const { noiseIds, noiseReach: reaches } = world.read(MonsterRules);
  for (const noise of pen.recent(Noise.name)) {
    const source = {
      x: Number(noise.x),
      y: Number(noise.y),
      z: Number(noise.z),
      reach: reaches[noiseIds.indexOf(String(noise.id))],
    };
    const origin = plan.roomAt(source);
    if (origin === NO_ROOM || !pen.near(source)) continue;
    const { rooms, ways } = plan.spread;
    for (let way = plan.spread.from(origin, Locus.of(source, source.reach), LOCKED, -1) - 1; way >= 0; way--) {
      const [x, z, travelled] = ways.subarray(way * 3, way * 3 + 3);
      const entry = { x, y: plan.heightAt(rooms[way], x, z), z };
      pen.arc(entry, 0.25, COLOURS.noise);
      for (let piece = 0; piece < ARC_PIECES; piece++) {
        const [from, to] = [piece, piece + 1].map((step) =>
          toward(entry, (step * TAU) / ARC_PIECES, source.reach - travelled),
        );
        if (plan.roomAt(from) === rooms[way] && plan.roomAt(to) === rooms[way]) pen.line(from, to, COLOURS.noise);
      }
    }
  }
}

function lastKnown(world: ReadWorld, pen: DebugDraw): void {
  const { state, lastX, lastY, lastZ } = world.read(Mind);
  eachNear(world, pen, Mind, (monster, at) => {
    if (state[monster] === STATE.patrol) return;
    const last = { x: lastX[monster], y: lastY[monster], z: lastZ[monster] };
    pen.line(at, last, COLOURS.lastKnown);
    pen.arc(last, 0.3, COLOURS.lastKnown);
  });
}

function routes(world: ReadWorld, pen: DebugDraw): void {
  const { mesh } = builtPlanOf(world);
  const walker = world.read(Walker);
  const links = (entity: Entity): number[] =>
    Array.from(
      { length: walker.length[entity] - walker.next[entity] },
      (_, index) => walker.route[entity * ROUTE_LINKS + walker.next[entity] + index],
    );
  eachNear(world, pen, Walker, (entity, at) => {
    if (world.read(Goal).status[entity] !== STATUS.walking) return;
    const route = links(entity);
    for (let from = at, first = 0; first <= route.length; ) {
      const leg = Object.assign(new Leg(), {
        fromX: from.x,
        fromZ: from.z,
        toX: walker.endX[entity],
        toZ: walker.endZ[entity],
      });
      const bend = firstBend(mesh, route, first, route.length, leg);
      if (bend === route.length && walker.partial[entity]) return;
      const cell = bend < route.length ? mesh.linkTo[route[bend]] : walker.endCell[entity];
      const to = { x: Math.fround(leg.toX), y: mesh.heightAt(cell, leg.toX, leg.toZ), z: Math.fround(leg.toZ) };
      pen.line(from, to, COLOURS.route);
      [from, first] = [to, bend + 1];
    }
  });
}

export const senseSketches = (world: ReadWorld): Sketches => ({
  'sight cones': (pen) => sightCones(world, pen),
  'noise reach': (pen) => noiseReach(world, pen),
  'last known': (pen) => lastKnown(world, pen),
});

export const routeSketches = (world: ReadWorld): Sketches => ({ routes: (pen) => routes(world, pen) });
