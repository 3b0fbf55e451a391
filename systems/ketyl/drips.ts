import { defineSystem, during, Player, Position, Random } from 'nightloop';
import { fallsDue } from '../../components/ketyl/clock';
import { Wet } from '../../components/ketyl/creatures';
import { DripLanded, Splashed } from '../../components/ketyl/events';
import { plateOf } from '../../components/ketyl/plates';
import { clampToPlate, plateY } from '../../components/ketyl/rules';
import { distanceBetween, scatter, spotOf } from '../../components/ketyl/spots';
import { Drip, Puddle, Still } from '../../components/ketyl/still';
import { WATER } from '../../components/ketyl/tuning';

/** Drips fall near the ketyl, shadow first, and leave puddles that dry up. */
export const Drips = defineSystem({
  name: 'Drips',
  when: during(Still, 'play'),
  reads: { still: Still, position: Position },
  writes: { drip: Drip, puddle: Puddle, wet: Wet, random: Random },
  queries: { drips: [Drip], puddles: [Puddle], ketyls: [Player] },
  spawns: [Position],
  emits: [DripLanded, Splashed],
  run({ still, drips, drip, puddles, puddle, wet, position, ketyls, random, level, dt, spawn, despawn, emit }) {
    const { radius } = WATER.drip;
    const y = plateY(level);
    if (still.growing && fallsDue(still.grownSeconds, dt, plateOf(level).dripsPerSecond)) {
      const { x, z } = scatter(spotOf(position, ketyls[0]), WATER.drip.scatter, random);
      spawn(Position.with({ ...clampToPlate(x, z), y }), Drip);
    }
    for (const entity of drips) {
      drip.landsIn[entity] -= dt;
      if (drip.landsIn[entity] > 0) continue;
      const spot = spotOf(position, entity);
      if (distanceBetween(position, entity, ketyls[0]) < radius) emit(Splashed, { ...spot, by: 'drip' });
      emit(DripLanded, spot);
      spawn(Position.with({ ...spot, y }), Wet.with({ radius }), Puddle.with({ dries: true }));
      despawn(entity);
    }
    for (const entity of puddles) {
      if (!puddle.dries[entity]) continue;
      puddle.life[entity] -= dt;
      wet.radius[entity] = radius * Math.min(1, puddle.life[entity] / WATER.dryingSeconds);
      if (puddle.life[entity] <= 0) despawn(entity);
    }
  },
});
