import { defineSystem, Physics, Position } from 'nightloop';
import { Look, PointOut } from '../../components/house/actions';
import { eyeOf, gazeOf } from '../../components/house/bodies';
import { Pointed } from '../../components/house/events';
import { Mover } from '../../components/house/player';
import { SURVIVAL } from '../../components/house/rules/survival';
import { Mark } from '../../components/house/things';

/** Marks the place that a player points at, for the others. Pointing is silent, and each has one mark. */
export const Pointing = defineSystem({
  name: 'Pointing',
  reads: { point: PointOut, look: Look, mover: Mover, position: Position, physics: Physics },
  writes: { mark: Mark },
  spawns: [Position],
  queries: { players: [Mover], marks: [Mark] },
  emits: [Pointed],
  run(context) {
    const { point, physics, mark, players, marks, spawn, despawn, emit, realDt } = context;
    const { range, seconds } = SURVIVAL.pointing;
    for (const each of marks) {
      mark.secondsLeft[each] -= realDt;
      if (mark.secondsLeft[each] <= 0 || point.pressed[mark.by[each]]) despawn(each);
    }
    for (const player of players) {
      if (!point.pressed[player]) continue;
      const [eye, gaze] = [eyeOf(context, player), gazeOf(context, player)];
      const far = { x: eye.x + gaze.x * range, y: eye.y + gaze.y * range, z: eye.z + gaze.z * range };
      const { x, y, z } = physics.ray(eye, far)?.point ?? far;
      emit(Pointed, {
        player,
        mark: spawn(Position.with({ x, y, z }), Mark.with({ by: player, secondsLeft: seconds })),
      });
    }
  },
});
