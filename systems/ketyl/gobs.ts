import { defineSystem, hypot, Physics, Player, Position, pointOf, putAt } from 'nightloop';
import { strengthOn } from '../../components/ketyl/arc';
import { GOB } from '../../components/ketyl/bestiary';
import { Gob } from '../../components/ketyl/creatures';
import { Fanned, GobTurned, Splashed, Splatted, StageBroken } from '../../components/ketyl/events';
import { distanceBetween, spotOf } from '../../components/ketyl/spots';
import { Still } from '../../components/ketyl/still';
import { KETYL, STILL } from '../../components/ketyl/tuning';

/** Spit flies straight until it meets the ketyl, a bubble cap, the baffle or the glass, and leaves slime there. */
export const Gobs = defineSystem({
  name: 'Gobs',
  reads: { still: Still, physics: Physics },
  writes: { gob: Gob, position: Position },
  queries: { gobs: [Gob], ketyls: [Player] },
  emits: [Splashed, Splatted, GobTurned],
  listen(on) {
    on(Fanned, ({ still, gobs, position, despawn, emit }, fan) => {
      if (!still.gifts.includes('mirror')) return;
      for (const entity of gobs) {
        if (strengthOn(fan, position.x[entity], position.z[entity], GOB.radius) === 0) continue;
        emit(GobTurned, spotOf(position, entity));
        despawn(entity);
      }
    });
    on(StageBroken, ({ gobs, position, despawn, emit }) => {
      for (const entity of gobs) {
        emit(GobTurned, spotOf(position, entity));
        despawn(entity);
      }
    });
  },
  run({ gobs, gob, position, physics, ketyls, dt, despawn, emit }) {
    for (const entity of gobs) {
      const from = pointOf(position, entity);
      const to = { x: from.x + gob.velocityX[entity] * dt, y: from.y, z: from.z + gob.velocityZ[entity] * dt };
      putAt(position, entity, to);
      gob.life[entity] -= dt;
      const spent = gob.life[entity] <= 0 || hypot(to.x, to.z) > STILL.radius;
      if (distanceBetween(position, entity, ketyls[0]) < GOB.radius + KETYL.radius)
        emit(Splashed, { ...from, by: 'gob' });
      else if (spent || physics.ray(from, to, { ignore: ketyls[0] })) emit(Splatted, { ...from, radius: GOB.splat });
      else continue;
      despawn(entity);
    }
  },
});
