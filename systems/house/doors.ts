import {
  Body,
  clamp,
  defineSystem,
  type Entity,
  FloorPlan,
  NO_ENTITY,
  Position,
  pointOf,
  type SystemContext,
} from 'nightloop';
import { DoorPushed, Monster, Noise } from 'nightloop/monsters';
import { doorBody } from '../../components/house/bodies';
import { clearanceFrom, leafOf } from '../../components/house/door-leaf';
import {
  DoorOpened,
  DoorRattled,
  DoorShut,
  DoorUnlocked,
  ItemTaken,
  SecretOpened,
  Used,
} from '../../components/house/events';
import { HouseLayout } from '../../components/house/layout/layout';
import { noiseFrom } from '../../components/house/noise';
import { GAIT, Mover, RESTRAINT } from '../../components/house/player';
import { Progress } from '../../components/house/progress';
import { HOUSE } from '../../components/house/rules/look';
import { SURVIVAL } from '../../components/house/rules/survival';
import { Door } from '../../components/house/things';

const declared = {
  reads: { layout: HouseLayout, position: Position, mover: Mover },
  writes: { door: Door, plan: FloorPlan, progress: Progress },
  spawns: [Body],
  queries: { doors: [Door], players: [Mover], monsters: [Monster] },
  emits: [Noise, DoorOpened, DoorShut, DoorUnlocked, DoorRattled, SecretOpened],
};
type Context = SystemContext<typeof declared>;

function open({ door, plan, position, emit }: Context, leaf: Entity, by: Entity): void {
  if (door.opening[leaf]) return;
  const { axis } = plan.opening(door.doorway[leaf]);
  if (door.openness[leaf] === 0 && by) door.swing[leaf] = position[axis][by] < position[axis][leaf] ? 1 : -1;
  door.opening[leaf] = 1;
  door.openedBy[leaf] = by;
  emit(DoorOpened, { door: leaf, by });
}

function unlock({ door, plan, emit }: Context, leaf: Entity, by: Entity): void {
  if (!door.locked[leaf]) return;
  door.locked[leaf] = 0;
  plan.setDoor(door.doorway[leaf], 'shut');
  emit(DoorUnlocked, { door: leaf, by });
}

function someoneInTheWay({ door, plan, position, players, monsters }: Context, leaf: Entity): boolean {
  const { axis, width, y } = plan.opening(door.doorway[leaf]);
  const [through, across] = axis === 'x' ? [position.x, position.z] : [position.z, position.x];
  return [...players, ...monsters].some(
    (body) =>
      Math.abs(through[body] - through[leaf]) < HOUSE.player.radius + HOUSE.wallThickness / 2 &&
      Math.abs(across[body] - across[leaf]) < width / 2 + HOUSE.player.radius &&
      Math.abs(position.y[body] - y) < HOUSE.doorway.height,
  );
}

function wouldStrikeSomeone(context: Context, leaf: Entity, openness: number): boolean {
  const { door, layout, plan, position, mover, players } = context;
  const opening = plan.opening(door.doorway[leaf]);
  const gapAt = (player: Entity, open: number): number =>
    clearanceFrom(
      leafOf(layout.doorways[door.doorway[leaf]], opening, door.swing[leaf], open),
      pointOf(position, player),
    ).gap;
  return [...players].some(
    (player) =>
      mover.restraint[player] === RESTRAINT.free &&
      Math.abs(position.y[player] - opening.y) < HOUSE.player.height &&
      gapAt(player, openness) < Math.min(HOUSE.player.radius / 2, gapAt(player, door.openness[leaf])),
  );
}

function swing(context: Context, leaf: Entity): void {
  const { door, plan, add, remove, emit, dt } = context;
  const doorway = door.doorway[leaf];
  const wasAjar = plan.door(doorway) === 'open';
  if (!door.opening[leaf] && wasAjar && someoneInTheWay(context, leaf)) door.opening[leaf] = 1;
  const openness = clamp(door.openness[leaf] + (door.opening[leaf] ? dt : -dt) / SURVIVAL.doorSwingSeconds, 0, 1);
  // It waits for a player to give way, but not before it is ajar: nobody can hold a door shut with their body.
  if (wasAjar && wouldStrikeSomeone(context, leaf, openness)) return;
  door.openness[leaf] = openness;
  if (door.openness[leaf] === 0) emit(DoorShut, { door: leaf, by: NO_ENTITY });
  const ajar = door.openness[leaf] >= SURVIVAL.doorAjar;
  if (ajar === wasAjar) return;
  plan.setDoor(doorway, ajar ? 'open' : 'shut');
  if (ajar) remove(leaf, Body);
  else add(leaf, doorBody(plan.opening(doorway).axis, plan.opening(doorway).width));
}

/** Locks, opens and swings doors, for players and monsters alike. A door never shuts on anyone. */
export const Doors = defineSystem({
  name: 'Doors',
  ...declared,
  listen(on) {
    on(Used, (context, { player, target, verb }) => {
      const { door, progress, position, mover, has, emit } = context;
      if (!has(target, Door)) return;
      if (verb === 'locked') {
        emit(DoorRattled, { door: target, by: player });
        emit(Noise, noiseFrom(position, player, 'rattle'));
        return;
      }
      // Two friends who reach for one shut door both mean to open it, though the later press arrives as "shut".
      const opener = door.openedBy[target];
      if (verb === 'shut' && door.openness[target] < 1 && opener !== player && has(opener, Mover)) return;
      unlock(context, target, player);
      if (verb === 'shut') door.opening[target] = 0;
      else open(context, target, player);
      const upright = mover.gait[player] === GAIT.sprint ? 'slam' : 'door';
      emit(Noise, noiseFrom(position, player, mover.crouching[player] ? 'easeDoor' : upright));
      if (verb !== 'push' || progress.secretRoomOpened) return;
      progress.secretRoomOpened = true;
      emit(SecretOpened, { player });
    });
    on(DoorPushed, (context, { walker, doorway }) => {
      const { door, doors } = context;
      for (const leaf of doors) if (door.doorway[leaf] === doorway && !door.locked[leaf]) open(context, leaf, walker);
    });
    on(ItemTaken, (context, { item }) => {
      if (item !== 'power') return;
      for (const leaf of context.doors) {
        const { needs, style } = context.layout.doorways[context.door.doorway[leaf]];
        if (needs !== 'power') continue;
        unlock(context, leaf, NO_ENTITY);
        if (style === 'gate') open(context, leaf, NO_ENTITY);
      }
    });
  },
  run(context) {
    const { door, doors } = context;
    for (const leaf of doors) if (door.openness[leaf] !== door.opening[leaf]) swing(context, leaf);
  },
});
