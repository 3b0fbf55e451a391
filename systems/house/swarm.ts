import { defineSystem, type Entity, hypot, NO_ENTITY, not, Position, Resume, type SystemContext } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { Use } from '../../components/house/actions';
import { Harmed, SwarmBegan, SwarmBrushed, SwarmEnded } from '../../components/house/events';
import { noiseFrom } from '../../components/house/noise';
import { GAIT, Mover, Survivor, Swarmed } from '../../components/house/player';
import { Progress } from '../../components/house/progress';
import { SPIDERS } from '../../components/house/rules/survival';
import { Swarm, swarmOf } from '../../components/house/swarm';
import { Web } from '../../components/house/things';

const declared = {
  reads: { use: Use, position: Position, mover: Mover },
  writes: { swarmed: Swarmed, survivor: Survivor, web: Web, progress: Progress },
  queries: { victims: [Swarmed], passers: [Survivor, not(Swarmed)], webs: [Web] },
  emits: [Noise, Harmed, SwarmBegan, SwarmBrushed, SwarmEnded],
};
type Context = SystemContext<typeof declared>;

function webDisturbedBy({ position: { x, y, z }, mover, web, webs }: Context, player: Entity): Entity {
  if (mover.gait[player] !== GAIT.walk && mover.gait[player] !== GAIT.sprint) return NO_ENTITY;
  for (const each of webs) {
    const range = SPIDERS.triggerRange[Web.fields.kind.names[web.kind[each]]];
    if (!web.burst[each] && hypot(x[each] - x[player], y[each] - y[player], z[each] - z[player]) < range) return each;
  }
  return NO_ENTITY;
}

function dropSpiders(context: Context, player: Entity): void {
  const { survivor, web, progress, add, emit, time, realDt } = context;
  survivor.swarmCooldown[player] = Math.max(0, survivor.swarmCooldown[player] - realDt);
  const source = survivor.swarmCooldown[player] > 0 ? NO_ENTITY : webDisturbedBy(context, player);
  if (source === NO_ENTITY) return;
  web.burst[source] = 1;
  const tutorial = progress.swarmsMet++ === 0;
  add(player, Swarmed.with(Swarm.create(time, tutorial)));
  if (tutorial) context.setTimeScale(SPIDERS.tutorial.timeScale);
  emit(SwarmBegan, { player, tutorial });
}

function endSwarm({ swarmed, survivor, remove, emit, setTimeScale }: Context, player: Entity, cleared: boolean): void {
  if (swarmed.tutorial[player]) setTimeScale(1);
  survivor.swarmCooldown[player] = SPIDERS.cooldownSeconds;
  remove(player, Swarmed);
  emit(SwarmEnded, { player, cleared });
}

function struggle(context: Context, player: Entity): void {
  const { use, position, swarmed, survivor, emit, realDt } = context;
  const state = swarmOf(swarmed, player);
  const { tutorial } = state;
  if (use.pressed[player] && Swarm.press(state)) {
    emit(SwarmBrushed, { player });
    emit(Noise, noiseFrom(position, player, 'brush'));
  }
  const outcome = Swarm.tick(state, realDt);
  swarmed.presses[player] = state.presses;
  swarmed.elapsed[player] = state.elapsed;
  const least = tutorial ? SPIDERS.tutorial.leastHealth : 0;
  emit(Harmed, { player, by: 'spiders', tell: 'spiders', amount: Swarm.damagePerSecond(state) * realDt, least });
  if (outcome === 'failed' && !tutorial) emit(Noise, noiseFrom(position, player, 'scream'));
  if (outcome !== 'ongoing' || survivor.downed[player]) endSwarm(context, player, outcome === 'cleared');
}

/** Drops spiders on whoever disturbs a web or a sac, and runs the struggle on real seconds. */
export const Swarms = defineSystem({
  name: 'Swarm',
  ...declared,
  listen(on) {
    on(Resume, (context) => {
      for (const player of context.victims) endSwarm(context, player, true);
    });
  },
  run(context) {
    // The player being taught may have left the game.
    if (context.victims.length === 0 && context.dt < context.realDt) context.setTimeScale(1);
    for (const player of context.victims) struggle(context, player);
    for (const player of context.passers) dropSpiders(context, player);
  },
});
