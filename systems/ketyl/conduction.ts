import { defineSystem, type Entity, Heading, Nearby, not, Position, type SystemContext } from 'nightloop';
import { fansOf, jumpsWith, traceArc, wetWithin } from '../../components/ketyl/arc';
import { KINDS } from '../../components/ketyl/bestiary';
import { COVERS, Crawler, Flesh, Shell, Wet } from '../../components/ketyl/creatures';
import {
  Burst,
  ChainEnded,
  Deflected,
  Discharged,
  Fanned,
  Jumped,
  Killed,
  Primed,
  Wounded,
} from '../../components/ketyl/events';
import { Slime } from '../../components/ketyl/slime';
import { type Spot, spotOf } from '../../components/ketyl/spots';
import { aheadOf } from '../../components/ketyl/steering';
import { Puddle, Still, Tide } from '../../components/ketyl/still';

const declared = {
  reads: {
    still: Still,
    slime: Slime,
    tide: Tide,
    position: Position,
    heading: Heading,
    wet: Wet,
    shell: Shell,
    nearby: Nearby,
  },
  writes: { flesh: Flesh },
  queries: { crawlers: [Crawler], others: [Wet, not(Crawler)], puddles: [Puddle] },
  emits: [Fanned, Jumped, Wounded, Deflected, Killed, Primed, ChainEnded],
};
type Context = SystemContext<typeof declared>;

function deflects({ shell, heading, position, has }: Context, target: Entity, from: Spot): boolean {
  if (!has(target, Shell) || shell.covers[target] === COVERS.nothing) return false;
  return shell.covers[target] === COVERS.all || aheadOf(position, heading, target, from) > 0;
}

/** Returns whether the blow killed. */
function strike(context: Context, target: Entity, from: Spot, damage: number, depth: number): boolean {
  const { flesh, position, emit } = context;
  if (!context.has(target, Flesh) || flesh.health[target] <= 0) return false;
  const what = { ...spotOf(position, target), kind: KINDS[flesh.kind[target]] };
  if (deflects(context, target, from)) {
    emit(Deflected, what);
    return false;
  }
  flesh.health[target] -= damage;
  flesh.struckAt[target] = context.time;
  if (flesh.health[target] > 0) emit(Wounded, what);
  else if (what.kind === 'crystal') emit(Primed, { crystal: target });
  else {
    emit(Killed, { ...what, depth });
    context.despawn(target);
    return true;
  }
  return false;
}

/** The blennoma's side of a discharge: it decides what was hit, and what that did. */
export const Conduction = defineSystem({
  name: 'Conduction',
  ...declared,
  listen(on) {
    on(Discharged, (context, discharge) => {
      const { still, position, emit } = context;
      const fans = fansOf(context, discharge, still.gifts);
      for (const fan of fans) emit(Fanned, fan);
      const chain = { x: 0, z: 0, kills: 0 };
      for (const { target, from, strength, depth } of traceArc(context, fans, jumpsWith(still.gifts))) {
        const spot = spotOf(position, target);
        emit(Jumped, { ...spot, fromX: from.x, fromZ: from.z, depth });
        if (!strike(context, target, from, strength * discharge.power, depth)) continue;
        chain.kills++;
        chain.x += (spot.x - chain.x) / chain.kills;
        chain.z += (spot.z - chain.z) / chain.kills;
      }
      if (chain.kills > 0) emit(ChainEnded, { ...chain, discharge: true });
    });
    on(Burst, (context, burst) => {
      const { emit } = context;
      let kills = 0;
      for (const target of wetWithin(context, burst, burst.radius))
        if (strike(context, target, burst, burst.damage, 0)) kills++;
      if (kills > 0 && burst.cause !== 'recoil') emit(ChainEnded, { x: burst.x, z: burst.z, kills, discharge: false });
    });
  },
});
