import { defineSystem, Player, Position, Random, type SystemContext } from 'nightloop';
import { BeadTaken, ChainEnded, GobTurned, Killed } from '../../components/ketyl/events';
import { GIFTS } from '../../components/ketyl/gifts';
import { CENTRE, scatter } from '../../components/ketyl/layout';
import type { Spot } from '../../components/ketyl/plates';
import { clampToPlate, plateY } from '../../components/ketyl/rules';
import { distanceBetween, spotOf } from '../../components/ketyl/steering';
import { Bead, fallsDue, Still } from '../../components/ketyl/still';
import { BEADS, STILL } from '../../components/ketyl/tuning';

/** Metres a second that a dropped bead rolls at, and how quickly its velocity follows its wish. */
const ROLL = { speed: 6, grip: 7 } as const;

const declared = {
  reads: { still: Still },
  writes: { bead: Bead, position: Position, random: Random },
  queries: { beads: [Bead], ketyls: [Player] },
  emits: [BeadTaken],
};
type Context = SystemContext<typeof declared>;

function drop({ beads, random, level, spawn }: Context, { x, z }: Spot, count: number): void {
  for (let left = Math.min(count, BEADS.most - beads.length); left > 0; left--) {
    const roll = scatter(CENTRE, ROLL.speed, random);
    spawn(Position.with({ x, y: plateY(level), z }), Bead.with({ velocityX: roll.x, velocityZ: roll.z }));
  }
}

/** Sodium beads: chains and large kills drop them, the still sheds a few, and the ketyl draws them in. */
export const Beads = defineSystem({
  name: 'Beads',
  ...declared,
  listen(on) {
    on(ChainEnded, (context, chain) => {
      drop(context, chain, Math.min(BEADS.mostPerChain, Math.floor(chain.kills / BEADS.killsEach)));
    });
    on(Killed, (context, death) => drop(context, death, death.kind === 'crawler' ? 0 : BEADS.fromLarge));
    on(GobTurned, (context, spot) => drop(context, spot, 1));
  },
  run(context) {
    const { still, beads, bead, position, random, time, dt, emit } = context;
    if (still.phase !== 'play') return;
    if (beads.length < BEADS.least && fallsDue(time, dt, 1 / BEADS.shedSeconds)) {
      drop(context, scatter(CENTRE, STILL.radius - 2, random), 1);
    }
    const ketyl = context.ketyls[0];
    const pullRadius = BEADS.pullRadius * (still.gifts.includes('affinity') ? GIFTS.affinity.pull : 1);
    for (const entity of beads) {
      const distance = distanceBetween(position, entity, ketyl);
      bead.life[entity] -= dt;
      if (distance < BEADS.takeRadius) emit(BeadTaken, spotOf(position, entity));
      if (distance < BEADS.takeRadius || bead.life[entity] <= 0) {
        context.despawn(entity);
        continue;
      }
      const pull = distance < pullRadius ? BEADS.pullSpeed / distance : 0;
      bead.velocityX[entity] +=
        ((position.x[ketyl] - position.x[entity]) * pull - bead.velocityX[entity]) * ROLL.grip * dt;
      bead.velocityZ[entity] +=
        ((position.z[ketyl] - position.z[entity]) * pull - bead.velocityZ[entity]) * ROLL.grip * dt;
      ({ x: position.x[entity], z: position.z[entity] } = clampToPlate(
        position.x[entity] + bead.velocityX[entity] * dt,
        position.z[entity] + bead.velocityZ[entity] * dt,
      ));
    }
  },
});
