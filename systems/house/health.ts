import { defineSystem, type Entity, Leave, NO_ENTITY, Player, Position, Resume, type SystemContext } from 'nightloop';
import { Monster, Noise, Prey, Struck } from 'nightloop/monsters';
import { Heal } from '../../components/house/actions';
import {
  FloorCleared,
  Harmed,
  Healed,
  PlayerCaught,
  PlayerDowned,
  PlayerRevived,
  Used,
} from '../../components/house/events';
import { noiseFrom } from '../../components/house/noise';
import { Absent, Mover, Pack, RESTRAINT, Survivor } from '../../components/house/player';
import { Progress } from '../../components/house/progress';
import { MONSTER_IDS, MONSTERS } from '../../components/house/rules/hunters';
import { ENDLESS, SURVIVAL } from '../../components/house/rules/survival';
import { Errand, TELLS, Usable } from '../../components/house/things';

const declared = {
  reads: { heal: Heal, position: Position, monsters: Monster, errand: Errand, seat: Player },
  writes: { survivor: Survivor, mover: Mover, pack: Pack, progress: Progress, absent: Absent },
  spawns: [Prey, Usable],
  queries: { players: [Survivor] },
  emits: [Noise, Harmed, Healed, PlayerCaught, PlayerDowned, PlayerRevived],
};
type Context = SystemContext<typeof declared>;

/** Monsters lose interest in a downed player, and friends can use them. */
function goDown({ survivor, mover, position: { x, y, z }, add, remove }: Context, player: Entity): void {
  survivor.downed[player] = 1;
  mover.restraint[player] = RESTRAINT.downed;
  remove(player, Prey);
  add(player, Usable.with({ standX: x[player], standY: y[player], standZ: z[player] }));
}

function revive({ survivor, mover, add, remove, emit }: Context, player: Entity, by: Entity): void {
  if (!survivor.downed[player]) return;
  survivor.downed[player] = 0;
  survivor.health[player] = SURVIVAL.revive.health;
  mover.restraint[player] = RESTRAINT.free;
  add(player, Prey);
  remove(player, Usable);
  emit(PlayerRevived, { player, by });
}

function takeMedicine({ survivor: { health, downed }, pack, emit }: Context, player: Entity): void {
  if (downed[player] || pack.medicine[player] === 0 || health[player] === SURVIVAL.health) return;
  pack.medicine[player]--;
  health[player] = Math.min(SURVIVAL.health, health[player] + SURVIVAL.medicineHeals);
  emit(Healed, { player });
}

/** A slot's next body is as hurt as its last, so that leaving and coming back heals nobody. */
function takeUpWounds(context: Context, player: Entity): void {
  const { absent, seat, survivor } = context;
  const health = absent.health[seat.slot[player]];
  if (health === undefined) return;
  delete absent.health[seat.slot[player]];
  survivor.health[player] = health;
  if (health === 0) goDown(context, player);
}

/** Blows, bites, medicine and reviving. The run is lost when everyone is down. */
export const Health = defineSystem({
  name: 'Health',
  ...declared,
  listen(on) {
    on(Struck, ({ position, monsters, errand, emit }, { monster, prey: player }) => {
      const by = MONSTER_IDS[monsters.kind[monster]];
      emit(PlayerCaught, { player, monster: by });
      emit(Noise, noiseFrom(position, player, 'cry'));
      emit(Harmed, { player, by, tell: TELLS[errand.tell[monster]], amount: MONSTERS[by].damage, least: 0 });
    });
    on(Harmed, (context, { player, by, tell, amount, least }) => {
      const { health, downed } = context.survivor;
      if (!context.alive(player) || downed[player]) return;
      health[player] = Math.max(Math.min(least, health[player]), health[player] - amount);
      if (health[player] > 0) return;
      goDown(context, player);
      context.progress.death = { by, tell };
      context.emit(PlayerDowned, { player, by, tell });
    });
    on(Used, (context, { player, target, verb }) => {
      if (verb === 'revive' && context.alive(target)) revive(context, target, player);
    });
    on(Leave, ({ absent, survivor }, { player, slot }) => {
      if (player !== NO_ENTITY) absent.health[slot] = survivor.health[player];
    });
    on(FloorCleared, (context) => {
      context.absent.health = {};
      const { health } = context.survivor;
      for (const player of context.players) {
        revive(context, player, NO_ENTITY);
        health[player] = Math.min(SURVIVAL.health, health[player] + ENDLESS.stairsHeal);
      }
    });
    on(Resume, (context) => {
      const { health } = context.survivor;
      context.absent.health = {};
      for (const player of context.players) {
        revive(context, player, NO_ENTITY);
        health[player] = Math.max(health[player], SURVIVAL.resume.health);
      }
    });
  },
  run(context) {
    const { heal, survivor, players } = context;
    let standing = 0;
    for (const player of players) {
      takeUpWounds(context, player);
      if (heal.pressed[player]) takeMedicine(context, player);
      standing += 1 - survivor.downed[player];
    }
    if (standing === 0 && players.length > 0) context.endRun('lost');
  },
});
