import { defineSystem, type Entity, Player, Position, Random, type SystemContext } from 'nightloop';
import { fallsDue } from '../../components/ketyl/clock';
import { BeadTaken, ChainEnded, GobTurned, Killed, Resealed } from '../../components/ketyl/events';
import { GIFTS } from '../../components/ketyl/gifts';
import { clampToPlate, plateY } from '../../components/ketyl/rules';
import { CENTRE, distanceBetween, type Spot, scatter, spotOf } from '../../components/ketyl/spots';
import { Bead, Still } from '../../components/ketyl/still';
import { BEADS, STILL } from '../../components/ketyl/tuning';

const declared = {
  reads: { still: Still },
  writes: { bead: Bead, position: Position, random: Random },
  queries: { beads: [Bead], ketyls: [Player] },
  emits: [BeadTaken],
};
type Context = SystemContext<typeof declared>;

function drop({ beads, random, level, spawn }: Context, { x, z }: Spot, count: number): void {
  for (let left = Math.min(count, BEADS.most - beads.length); left > 0; left--) {
    const way = scatter(CENTRE, BEADS.rollSpeed, random);
    spawn(Position.with({ x, y: plateY(level), z }), Bead.with({ velocityX: way.x, velocityZ: way.z }));
  }
}

/** `pull` is the speed that it makes for the ketyl at, for each metre between them. */
function roll(
  { bead: { velocityX, velocityZ }, position: { x, z }, ketyls, dt }: Context,
  entity: Entity,
  pull: number,
): void {
  velocityX[entity] += ((x[ketyls[0]] - x[entity]) * pull - velocityX[entity]) * BEADS.grip * dt;
  velocityZ[entity] += ((z[ketyls[0]] - z[entity]) * pull - velocityZ[entity]) * BEADS.grip * dt;
  ({ x: x[entity], z: z[entity] } = clampToPlate(
    x[entity] + velocityX[entity] * dt,
    z[entity] + velocityZ[entity] * dt,
  ));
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
    on(Resealed, (context, clog) => drop(context, clog, BEADS.fromResealing));
    on(GobTurned, (context, spot) => drop(context, spot, 1));
  },
  run(context) {
    const { still, beads, bead, position, random, time, dt, emit } = context;
    if (still.phase !== 'play') return;
    if (beads.length < BEADS.least && fallsDue(time, dt, 1 / BEADS.shedSeconds)) {
      drop(context, scatter(CENTRE, STILL.radius - BEADS.shedMargin, random), 1);
    }
    const ketyl = context.ketyls[0];
    const pullRadius = BEADS.pullRadius * (still.gifts.includes('affinity') ? GIFTS.affinity.pull : 1);
    for (const entity of beads) {
      const distance = distanceBetween(position, entity, ketyl);
      bead.life[entity] -= dt;
      if (distance < BEADS.takeRadius) emit(BeadTaken, spotOf(position, entity));
      if (distance < BEADS.takeRadius || bead.life[entity] <= 0) context.despawn(entity);
      else roll(context, entity, distance < pullRadius ? BEADS.pullSpeed / distance : 0);
    }
  },
});
