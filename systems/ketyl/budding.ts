import { defineSystem, Heading, Player, type Point, Position, Random, type SystemContext } from 'nightloop';
import { Goal, Walker } from 'nightloop/monsters';
import { BUDDING } from '../../components/ketyl/bestiary';
import { fallsDue } from '../../components/ketyl/clock';
import { KetylOptions } from '../../components/ketyl/controls';
import { Crawler, Cyst, crawlerAt, Flesh, Shell, Spitter, standingAt, Wet } from '../../components/ketyl/creatures';
import { Budded } from '../../components/ketyl/events';
import { plateOf } from '../../components/ketyl/plates';
import { plateY } from '../../components/ketyl/rules';
import { cellAt, SLIME, Slime } from '../../components/ketyl/slime';
import { apart, CENTRE, scatter, spotOf } from '../../components/ketyl/spots';
import { Still } from '../../components/ketyl/still';
import { STILL } from '../../components/ketyl/tuning';

const TRIES = 40;

const declared = {
  reads: { still: Still, slime: Slime, position: Position, options: KetylOptions },
  writes: { random: Random },
  queries: { ketyls: [Player], crawlers: [Crawler], spitters: [Spitter], cysts: [Cyst] },
  spawns: [Position, Heading, Goal, Walker, Wet, Flesh, Crawler, Spitter, Cyst, Shell],
  emits: [Budded],
};
type Context = SystemContext<typeof declared>;

/** Somewhere away from the ketyl with slime at least this thick, if a few tries find it. */
function findBed({ slime, position, ketyls, random, level }: Context, thickness: number): Point | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const spot = scatter(CENTRE, STILL.radius - BUDDING.rimMargin, random);
    const clear = apart(spot, spotOf(position, ketyls[0])) > BUDDING.keepOff;
    if (clear && slime.thickness[cellAt(spot.x, spot.z)] >= thickness) return { ...spot, y: plateY(level) };
  }
  return undefined;
}

function budClutch(context: Context): void {
  const { random, spawn, emit } = context;
  const bed = findBed(context, SLIME.buds);
  if (!bed) return;
  for (let left = BUDDING.clutch; left > 0; left--) {
    spawn(...crawlerAt({ ...scatter(bed, BUDDING.clutchRadius, random), y: bed.y }, random));
  }
  emit(Budded, { ...bed, kind: 'crawler' });
}

function budLarge(context: Context, kind: 'spitter' | 'cyst'): void {
  const bed = findBed(context, SLIME.buds);
  if (!bed) return;
  context.spawn(...standingAt(bed, kind), ...(kind === 'cyst' ? [Cyst, Shell.with({ covers: 'front' })] : [Spitter]));
  context.emit(Budded, { ...bed, kind });
}

/** Thick slime buds creatures, faster the longer the ketyl lingers and the more of the plate it covers. */
export const Budding = defineSystem({
  name: 'Budding',
  ...declared,
  run(context) {
    const { still, slime, crawlers, spitters, cysts, random, dt } = context;
    for (let lacking = context.options.crawlers - crawlers.length; lacking > 0; lacking--) {
      const bed = findBed(context, 0);
      if (bed) context.spawn(...crawlerAt(bed, random, true));
    }
    if (!still.growing) return;
    const plate = plateOf(context.level);
    const seconds = still.grownSeconds;
    const rate = plate.budding * (1 + seconds / BUDDING.doublingSeconds + slime.cover * BUDDING.coverBonus);
    if (crawlers.length < BUDDING.most && random.random() < (rate * dt) / BUDDING.clutch) budClutch(context);
    if (spitters.length < plate.spitters && fallsDue(seconds, dt, 1 / BUDDING.spitterSeconds))
      budLarge(context, 'spitter');
    if (cysts.length < plate.cysts && fallsDue(seconds, dt, 1 / BUDDING.cystSeconds)) budLarge(context, 'cyst');
  },
});
