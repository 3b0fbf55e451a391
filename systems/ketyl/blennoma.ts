import { defineSystem, Position, randomAt, type SystemContext } from 'nightloop';
import { strengthOn } from '../../components/ketyl/arc';
import { Root, Shell } from '../../components/ketyl/creatures';
import { Burst, Fanned, Killed, RiserCleared, Splatted } from '../../components/ketyl/events';
import { fillWithin, forCellsWithin, SLIME, Slime } from '../../components/ketyl/slime';
import { type Spot, spotOf } from '../../components/ketyl/spots';
import { Still } from '../../components/ketyl/still';
import { ARC, ASCEND_RADIUS } from '../../components/ketyl/tuning';

const declared = {
  reads: { still: Still, position: Position },
  writes: { slime: Slime },
  queries: { roots: [Root], shells: [Shell] },
};
type Context = SystemContext<typeof declared>;

function burn({ slime }: Context, centre: Spot, radius: number): void {
  fillWithin(slime.thickness, centre, radius, 0);
}

function smear({ slime: { thickness, barren } }: Context, centre: Spot, radius: number, least: number): void {
  forCellsWithin(centre, radius, (cell) => {
    if (!barren[cell]) thickness[cell] = Math.max(thickness[cell], least);
  });
}

/** The grid's border is barren, so every living cell has four neighbours. */
function growRow({ slime: { thickness, barren }, seed, tick }: Context, row: number): void {
  const { side, spreads } = SLIME;
  for (let cell = row * side; cell < (row + 1) * side; cell++) {
    if (barren[cell]) continue;
    if (thickness[cell] === 0) {
      const across = Number(thickness[cell - 1] >= spreads) + Number(thickness[cell + 1] >= spreads);
      const near = across + Number(thickness[cell - side] >= spreads) + Number(thickness[cell + side] >= spreads);
      if (near === 0 || randomAt(seed, cell, tick) >= near * SLIME.catches) continue;
    }
    thickness[cell] = Math.min(SLIME.full, thickness[cell] + SLIME.thickens);
  }
}

function measure({ slime }: Context): void {
  let fertile = 0;
  let covered = 0;
  for (let cell = 0; cell < slime.thickness.length; cell++) {
    fertile += 1 - slime.barren[cell];
    if (slime.thickness[cell] >= SLIME.wet) covered++;
  }
  slime.cover = covered / fertile;
}

/** The slime: it spreads and thickens once the grace is over, and burns where arcs and bursts fall. */
export const Blennoma = defineSystem({
  name: 'Blennoma',
  ...declared,
  listen(on) {
    on(Fanned, ({ slime: { thickness } }, fan) => {
      forCellsWithin(fan, ARC.range * fan.reach, (cell, offX, offZ) => {
        const strength = strengthOn(fan, fan.x + offX, fan.z + offZ);
        if (strength > 0) thickness[cell] = Math.max(0, thickness[cell] - ARC.burn.fringe - strength * ARC.burn.full);
      });
    });
    on(Burst, (context, burst) => burn(context, burst, burst.radius));
    on(Killed, (context, death) => burn(context, death, SLIME.scorch[death.kind]));
    on(Splatted, (context, splat) => smear(context, splat, splat.radius, SLIME.spreads));
    on(RiserCleared, ({ slime }, riser) => {
      fillWithin(slime.thickness, riser, ASCEND_RADIUS + SLIME.cell, 0);
      fillWithin(slime.barren, riser, ASCEND_RADIUS + SLIME.cell, 1);
    });
  },
  run(context) {
    const { still, position, tick } = context;
    if (!still.growing) return;
    const pass = tick % SLIME.passTicks;
    for (let row = pass; row < SLIME.side; row += SLIME.passTicks) growRow(context, row);
    if (pass !== 0) return;
    for (const source of [...context.roots, ...context.shells])
      smear(context, spotOf(position, source), SLIME.fedRadius, 1);
    measure(context);
  },
});
