import { defineSystem, type Entity, Position, Resume, type SystemContext } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { Light } from '../../components/house/actions';
import { BatteryDied, Hid, ItemTaken, TorchSwitched } from '../../components/house/events';
import { noiseFrom } from '../../components/house/noise';
import { Battery, Mover, Pack, RESTRAINT } from '../../components/house/player';
import { holds, Progress } from '../../components/house/progress';
import { SURVIVAL } from '../../components/house/rules/survival';

const declared = {
  reads: { light: Light, progress: Progress, position: Position, mover: Mover },
  writes: { battery: Battery, pack: Pack },
  queries: { torches: [Battery] },
  emits: [Noise, TorchSwitched, BatteryDied],
};
type Context = SystemContext<typeof declared>;

function setLit({ battery, emit }: Context, player: Entity, lit: boolean): void {
  if (battery.lit[player] === Number(lit)) return;
  battery.lit[player] = Number(lit);
  emit(TorchSwitched, { player, lit });
}

/** True if the torch has charge, once a flat battery has been changed for a spare. */
function hasCharge({ battery, pack }: Context, player: Entity): boolean {
  if (battery.charge[player] === 0 && pack.battery[player] > 0) {
    pack.battery[player]--;
    battery.charge[player] = 1;
  }
  return battery.charge[player] > 0;
}

/** Switches torches, and runs their batteries down. */
export const Torch = defineSystem({
  name: 'Torch',
  ...declared,
  listen(on) {
    on(ItemTaken, (context, { item }) => {
      if (item === 'torch') for (const player of context.torches) setLit(context, player, true);
    });
    on(Hid, (context, { player }) => setLit(context, player, false));
    on(Resume, ({ battery, torches }) => {
      for (const player of torches) battery.charge[player] = Math.max(battery.charge[player], SURVIVAL.resume.battery);
    });
  },
  run(context) {
    const { light, progress, position, mover, battery, torches, emit, dt } = context;
    if (!holds(progress, 'torch')) return;
    for (const player of torches) {
      if (light.pressed[player] && mover.restraint[player] !== RESTRAINT.hiding) {
        setLit(context, player, !battery.lit[player] && hasCharge(context, player));
        emit(Noise, noiseFrom(position, player, 'click'));
      }
      if (!battery.lit[player]) continue;
      battery.charge[player] = Math.max(0, battery.charge[player] - dt / SURVIVAL.batterySeconds);
      if (battery.charge[player] > 0) continue;
      const replaced = hasCharge(context, player);
      emit(BatteryDied, { player, replaced });
      setLit(context, player, replaced);
    }
  },
});
