import { defineSystem, distance, type Entity, FloorPlan, Position, pointOf, type SystemContext } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { Dial } from '../../components/house/actions';
import { DialOffered, DialRefused, FixtureWorked, Used } from '../../components/house/events';
import { noiseFrom } from '../../components/house/noise';
import { Survivor } from '../../components/house/player';
import { countOf, Progress, record } from '../../components/house/progress';
import { combinationFor } from '../../components/house/rules/clues';
import { FIXTURE_IDS, FIXTURES } from '../../components/house/rules/story';
import { SURVIVAL } from '../../components/house/rules/survival';
import { Fixture } from '../../components/house/things';

const declared = {
  reads: { position: Position, plan: FloorPlan, survivor: Survivor },
  writes: { fixture: Fixture, progress: Progress },
  queries: { fixtures: [Fixture] },
  emits: [Noise, FixtureWorked, DialOffered, DialRefused],
};
type Context = SystemContext<typeof declared>;

function work({ position, fixture, progress, emit }: Context, player: Entity, target: Entity): void {
  if (fixture.done[target]) return;
  const id = FIXTURE_IDS[fixture.id[target]];
  fixture.done[target] = 1;
  record(progress, id);
  emit(FixtureWorked, { player, fixture: target, id });
  emit(Noise, noiseFrom(position, target, FIXTURES[id].noise));
}

function canDial({ position, plan, survivor, progress, alive }: Context, player: Entity, safe: Entity): boolean {
  if (!alive(player) || survivor.downed[player] || countOf(progress, FIXTURES.safe.needs) === 0) return false;
  const [hand, dial] = [pointOf(position, player), pointOf(position, safe)];
  return distance(hand, dial) <= SURVIVAL.dialRange && plan.sees(hand, dial);
}

/** The fuse board, the clocks, the safe, the nest, the little chair and the front door. */
export const Fixtures = defineSystem({
  name: 'Fixtures',
  ...declared,
  listen(on) {
    on(Used, (context, { player, target, verb }) => {
      if (verb === 'work') work(context, player, target);
      if (verb === 'dial') context.emit(DialOffered, { player });
    });
    on(Dial, (context, { player, code }) => {
      const { fixture, fixtures, position, seed, emit } = context;
      const safe = [...fixtures].find((each) => FIXTURE_IDS[fixture.id[each]] === 'safe' && !fixture.done[each]);
      if (!safe) return;
      const atTheSafe = canDial(context, player, safe);
      if (atTheSafe && code === combinationFor(seed)) {
        work(context, player, safe);
        return;
      }
      emit(DialRefused, { player });
      if (atTheSafe) emit(Noise, noiseFrom(position, safe, 'rattle'));
    });
  },
});
