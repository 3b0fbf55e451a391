import { defineSystem, lerp } from 'nightloop';
import { Prey, Solid } from 'nightloop/monsters';
import { eyeHeightAt } from '../../components/house/bodies';
import { Battery, Hider, Mover, RESTRAINT } from '../../components/house/player';
import { HOUSE } from '../../components/house/rules/look';
import { SURVIVAL } from '../../components/house/rules/survival';

/** The crowd never moves a player: only their own Move does, so that it can be predicted. */
const IMMOVABLE = Solid.with({ radius: HOUSE.player.radius, mass: Infinity, height: HOUSE.player.height });

/** Tells Perception how easy each player is to see, and the crowd whom it must go round. */
export const Exposure = defineSystem({
  name: 'Exposure',
  reads: { battery: Battery, mover: Mover, hider: Hider },
  writes: { prey: Prey },
  spawns: [Solid],
  queries: { players: [Prey, Mover], bodies: [Mover] },
  run({ battery, mover, hider, prey, players, bodies, has, add, remove }) {
    const { dark, torch, crouched, peeking } = SURVIVAL.visibility;
    for (const player of players) {
      const hiding = has(player, Hider);
      const peeks = hiding && hider.peeking[player] === 1;
      const stoop = mover.stoop[player];
      // One who hid in full view stays as visible as they were, to whoever was watching.
      if (peeks) prey.visibility[player] = peeking;
      else if (!hiding) prey.visibility[player] = (battery.lit[player] ? torch : dark) * lerp(1, crouched, stoop);
      prey.hidden[player] = Number(hiding && !peeks);
      prey.height[player] = eyeHeightAt(stoop);
    }
    for (const player of bodies) {
      // A monster that stepped round someone in hiding would know where they were.
      const inTheWay = mover.restraint[player] === RESTRAINT.free;
      if (inTheWay && !has(player, Solid)) add(player, IMMOVABLE);
      if (!inTheWay && has(player, Solid)) remove(player, Solid);
    }
  },
});
