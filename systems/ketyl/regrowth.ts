import { defineSystem, Heading, Position, Random, type SystemContext } from 'nightloop';
import { Goal, Walker } from 'nightloop/monsters';
import { BUDDING, REGROWTH } from '../../components/ketyl/bestiary';
import {
  Clog,
  COVERS,
  Crawler,
  crawlerAt,
  Flesh,
  Root,
  Shell,
  standingAt,
  Wet,
} from '../../components/ketyl/creatures';
import { Budded, Resealed, Splatted } from '../../components/ketyl/events';
import { layoutOf } from '../../components/ketyl/layout';
import { plateOf } from '../../components/ketyl/plates';
import { clampToPlate, plateY } from '../../components/ketyl/rules';
import { type Spot, scatter, spotOf } from '../../components/ketyl/spots';

const declared = {
  reads: { flesh: Flesh, position: Position },
  writes: { clog: Clog, shell: Shell, random: Random },
  queries: { clogs: [Clog] },
  spawns: [Position, Heading, Goal, Walker, Wet, Flesh, Root, Crawler],
  emits: [Resealed, Splatted, Budded],
};
type Context = SystemContext<typeof declared>;

function sprout({ random, level, time, spawn, emit }: Context, { x, z }: Spot): void {
  const y = plateY(level);
  spawn(...standingAt({ x, y, z }, 'root', plateOf(level).toughness), Root.with({ sproutedAt: time }));
  for (let left = REGROWTH.brood; left > 0; left--) {
    const spot = scatter({ x, z }, BUDDING.herdRadius, random);
    spawn(...crawlerAt({ ...clampToPlate(spot.x, spot.z), y }, random));
  }
  emit(Splatted, { x, z, radius: REGROWTH.slimeRadius });
  emit(Budded, { x, z, kind: 'root' });
}

/** A half-burnt clog fights back: it seals itself again, behind new roots on the far side of the plate. */
export const Regrowth = defineSystem({
  name: 'Regrowth',
  ...declared,
  run(context) {
    const { clog, shell, flesh, position, seed, level, emit } = context;
    if (plateOf(level).regrowth === 0) return;
    for (const entity of context.clogs) {
      if (clog.regrown[entity] || flesh.health[entity] > flesh.full[entity] * REGROWTH.atHealth) continue;
      clog.regrown[entity] = 1;
      shell.covers[entity] = COVERS.all;
      emit(Resealed, spotOf(position, entity));
      for (const spot of layoutOf(seed, level).sprouts) sprout(context, spot);
    }
  },
});
