import { defineSystem, during, Heading, Player, Position } from 'nightloop';
import { GOB, SPITTER } from '../../components/ketyl/bestiary';
import { Gob, Spitter } from '../../components/ketyl/creatures';
import { Spat, WoundUp } from '../../components/ketyl/events';
import { hoverY } from '../../components/ketyl/rules';
import { distanceBetween, spotOf } from '../../components/ketyl/spots';
import { bearing, turnToward } from '../../components/ketyl/steering';
import { Still } from '../../components/ketyl/still';

/** A spitter swells, then spits straight at the ketyl. */
export const Spitters = defineSystem({
  name: 'Spitters',
  when: during(Still, 'play'),
  reads: { position: Position },
  writes: { spitter: Spitter, heading: Heading },
  queries: { spitters: [Spitter], ketyls: [Player] },
  spawns: [Position, Gob],
  emits: [WoundUp, Spat],
  run({ spitters, spitter: { spitsIn }, position, heading, ketyls, level, dt, spawn, emit }) {
    for (const entity of spitters) {
      const spot = spotOf(position, entity);
      turnToward(heading, entity, bearing(position, entity, ketyls[0]), SPITTER.turnRate * dt);
      const resting = spitsIn[entity] > SPITTER.windUpSeconds;
      if (resting && distanceBetween(position, entity, ketyls[0]) > SPITTER.range) continue;
      spitsIn[entity] -= dt;
      if (resting && spitsIn[entity] <= SPITTER.windUpSeconds) emit(WoundUp, { ...spot, kind: 'spitter' });
      if (spitsIn[entity] > 0) continue;
      spitsIn[entity] = SPITTER.restSeconds;
      const flight = { velocityX: heading.x[entity] * GOB.speed, velocityZ: heading.z[entity] * GOB.speed };
      spawn(Position.with({ ...spot, y: hoverY(level) }), Gob.with(flight));
      emit(Spat, spot);
    }
  },
});
