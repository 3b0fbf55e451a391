import { defineSystem, lerp } from 'nightloop';
import { Prey } from 'nightloop/monsters';
import { eyeHeightAt } from '../../components/house/bodies';
import { Battery, Hider, Mover } from '../../components/house/player';
import { SURVIVAL } from '../../components/house/rules/survival';

/** Tells Perception how easy each player is to see. */
export const Exposure = defineSystem({
  name: 'Exposure',
  reads: { battery: Battery, mover: Mover, hider: Hider },
  writes: { prey: Prey },
  queries: { players: [Prey, Mover] },
  run({ battery, mover, hider, prey, players, has }) {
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
  },
});
