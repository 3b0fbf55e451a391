import {
  atan2,
  cos,
  defineSystem,
  type Entity,
  Heading,
  hypot,
  Physics,
  Player,
  type Point,
  Position,
  type SystemContext,
  sin,
} from 'nightloop';
import { Aim, Dash, Move } from '../../components/ketyl/controls';
import { KetylBody, Placement } from '../../components/ketyl/core';
import { Dashed, DashRead, Discharged, GiftTaken, Hurt, Shoved, Streaked } from '../../components/ketyl/events';
import { GIFTS } from '../../components/ketyl/gifts';
import { plateOf } from '../../components/ketyl/plates';
import { approach, clampToPlate, controllable, hoverY, isRising } from '../../components/ketyl/rules';
import { angleToward } from '../../components/ketyl/steering';
import { Still } from '../../components/ketyl/still';
import { FACE_TURN, HOVER_BOB, KETYL, STILL } from '../../components/ketyl/tuning';

const declared = {
  reads: { still: Still, move: Move, aim: Aim, dash: Dash },
  writes: { body: KetylBody, position: Position, heading: Heading, placement: Placement, physics: Physics },
  queries: { ketyls: [Player, KetylBody] },
  emits: [Dashed, Streaked, DashRead],
};
type Context = SystemContext<typeof declared>;

function put({ body, position }: Context, ketyl: Entity, { x, y, z }: Point): void {
  body.x[ketyl] = position.x[ketyl] = x;
  body.z[ketyl] = position.z[ketyl] = z;
  position.y[ketyl] = y;
}

function halt({ body }: Context, ketyl: Entity): void {
  body.velocityX[ketyl] = body.velocityZ[ketyl] = body.dashing[ketyl] = body.buffered[ketyl] = 0;
}

function push({ body, ketyls }: Context, dirX: number, dirZ: number, speed: number): void {
  if (body.dashing[ketyls[0]] > 0) return;
  body.velocityX[ketyls[0]] += dirX * speed;
  body.velocityZ[ketyls[0]] += dirZ * speed;
}

/** It faces where it aims, or else where it goes. Turning keeps to real time, so slow motion never dulls the aim. */
function face({ body, heading, aim, move, realDt }: Context, ketyl: Entity): void {
  const stick = hypot(aim.x[ketyl], aim.y[ketyl]) > KETYL.deadZone ? aim : move;
  if (hypot(stick.x[ketyl], stick.y[ketyl]) <= KETYL.deadZone) return;
  body.facing[ketyl] = angleToward(body.facing[ketyl], atan2(stick.x[ketyl], -stick.y[ketyl]), FACE_TURN * realDt);
  heading.x[ketyl] = sin(body.facing[ketyl]);
  heading.z[ketyl] = cos(body.facing[ketyl]);
}

function startDash({ body, move, emit }: Context, ketyl: Entity): void {
  const moving = hypot(move.x[ketyl], move.y[ketyl]) > KETYL.deadZone;
  const angle = moving ? atan2(move.x[ketyl], -move.y[ketyl]) : body.facing[ketyl];
  body.velocityX[ketyl] = sin(angle) * KETYL.dash.speed;
  body.velocityZ[ketyl] = cos(angle) * KETYL.dash.speed;
  body.dashing[ketyl] = KETYL.dash.seconds;
  body.cooling[ketyl] = body.cooldown[ketyl];
  body.buffered[ketyl] = 0;
  emit(Dashed, { x: body.x[ketyl], z: body.z[ketyl], dirX: sin(angle), dirZ: cos(angle) });
}

function accelerate({ body, move, dt }: Context, ketyl: Entity): void {
  const lackX = move.x[ketyl] * KETYL.speed - body.velocityX[ketyl];
  const lackZ = -move.y[ketyl] * KETYL.speed - body.velocityZ[ketyl];
  const lack = hypot(lackX, lackZ);
  if (lack === 0) return;
  // Speed beyond its own is shed quickly, so that a dash ends where the player expects.
  const excess = Math.max(1, hypot(body.velocityX[ketyl], body.velocityZ[ketyl]) / KETYL.speed);
  const rate = move.x[ketyl] || move.y[ketyl] ? KETYL.acceleration : KETYL.braking;
  const share = approach(0, lack, rate * excess * excess * dt) / lack;
  body.velocityX[ketyl] += lackX * share;
  body.velocityZ[ketyl] += lackZ * share;
}

function fly(context: Context, ketyl: Entity): void {
  const { body, dash, physics, level, dt, emit } = context;
  body.cooling[ketyl] = approach(body.cooling[ketyl], 0, dt);
  body.dashing[ketyl] = approach(body.dashing[ketyl], 0, dt);
  body.buffered[ketyl] = dash.pressed[ketyl] ? KETYL.bufferSeconds : approach(body.buffered[ketyl], 0, dt);
  if (body.buffered[ketyl] > 0 && body.cooling[ketyl] === 0) startDash(context, ketyl);
  if (body.dashing[ketyl] === 0) accelerate(context, ketyl);

  const from = { x: body.x[ketyl], y: hoverY(level), z: body.z[ketyl] };
  const reached = physics.walk(ketyl, from, { x: body.velocityX[ketyl] * dt, y: 0, z: body.velocityZ[ketyl] * dt });
  const { x, z } = clampToPlate(reached.x, reached.z);
  put(context, ketyl, { x, y: from.y + sin(context.time * HOVER_BOB.rate) * HOVER_BOB.height, z });
  if (body.dashing[ketyl] > 0) emit(Streaked, { x, z });
}

function rise(context: Context, ketyl: Entity): void {
  const { body, position, level, dt } = context;
  const { riser } = plateOf(level);
  put(context, ketyl, {
    x: body.x[ketyl] + (riser.x - body.x[ketyl]) * STILL.draught * dt,
    y: approach(position.y[ketyl], hoverY(level + 1), (STILL.plateGap / STILL.riseSeconds) * dt),
    z: body.z[ketyl] + (riser.z - body.z[ketyl]) * STILL.draught * dt,
  });
}

/** Owns the ketyl's body: where it is, which way it faces, and its dash. */
export const Pilot = defineSystem({
  name: 'Pilot',
  ...declared,
  listen(on) {
    on(Discharged, (context, { dirX, dirZ }) => push(context, dirX, dirZ, -KETYL.recoil));
    on(Hurt, (context, { dirX, dirZ }) => push(context, dirX, dirZ, KETYL.knockBack));
    on(Shoved, (context, { dirX, dirZ, speed }) => {
      const { body, ketyls } = context;
      const along = body.velocityX[ketyls[0]] * dirX + body.velocityZ[ketyls[0]] * dirZ;
      push(context, dirX, dirZ, Math.max(0, speed - along));
    });
    on(GiftTaken, ({ body, ketyls }, { name }) => {
      if (name === 'volatile') body.cooldown[ketyls[0]] *= GIFTS.volatile.cooldown;
    });
  },
  run(context) {
    const { placement, still, body, emit } = context;
    const ketyl = context.ketyls[0];
    if (placement.placeAt) {
      put(context, ketyl, placement.placeAt);
      halt(context, ketyl);
      placement.placeAt = null;
    } else if (controllable(still.phase)) {
      face(context, ketyl);
      fly(context, ketyl);
    } else {
      halt(context, ketyl);
      if (isRising(still.phase)) rise(context, ketyl);
    }
    emit(DashRead, { dashing: body.dashing[ketyl] > 0, cooling: body.cooling[ketyl] / body.cooldown[ketyl] });
  },
});
