import {
  Body,
  Contact,
  defineSystem,
  type Entity,
  FloorPlan,
  Position,
  pointOf,
  type SystemContext,
  Velocity,
} from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { Look, Throw } from '../../components/house/actions';
import { eyeOf, gazeOf, LOOSE } from '../../components/house/bodies';
import { ItemLanded, ItemThrown } from '../../components/house/events';
import { noiseFrom } from '../../components/house/noise';
import { Mover, Pack, RESTRAINT } from '../../components/house/player';
import { ITEM_IDS } from '../../components/house/rules/story';
import { SURVIVAL } from '../../components/house/rules/survival';
import { Item, Thrown, Usable } from '../../components/house/things';

const declared = {
  reads: { throws: Throw, look: Look, mover: Mover, position: Position, items: Item, plan: FloorPlan },
  writes: { pack: Pack, thrown: Thrown },
  spawns: [Position, Item, Usable, Body, Velocity],
  queries: { players: [Pack], flying: [Thrown] },
  emits: [Noise, ItemThrown, ItemLanded],
};
type Context = SystemContext<typeof declared>;

function hurl(context: Context, player: Entity): void {
  const { pack, spawn, emit } = context;
  const item = Pack.fields.holding.names[pack.holding[player]];
  if (item === 'nothing') return;
  const { speed, lift, size, spin } = SURVIVAL.throwing;
  const { x, y, z } = gazeOf(context, player);
  pack.holding[player] = Pack.fields.holding.is.nothing;
  spawn(
    Position.with(eyeOf(context, player)),
    Item.with({ id: item }),
    Thrown.with({ by: player }),
    Body.with({ kind: 'dynamic', width: size, height: size, depth: size, ...LOOSE }),
    Velocity.with({ x: x * speed, y: y * speed + lift, z: z * speed, spinX: z * spin, spinZ: -x * spin }),
  );
  emit(ItemThrown, { player, item });
}

/** A thing that has had time to come to rest leaves the physics, and can be picked up again. */
function settle({ position, plan, remove, add }: Context, thing: Entity): void {
  const point = pointOf(position, thing);
  const room = plan.roomAt(point);
  remove(thing, Body);
  remove(thing, Thrown);
  if (room >= 0)
    add(thing, Usable.with({ standX: point.x, standY: plan.heightAt(room, point.x, point.z), standZ: point.z }));
}

/** Throws what a player holds. It makes its noise where it first lands. */
export const Throwing = defineSystem({
  name: 'Throwing',
  ...declared,
  listen(on) {
    on(Contact, ({ position, items, thrown, has, emit }, { first: thing, speed }) => {
      if (!has(thing, Thrown) || speed < SURVIVAL.throwing.loudSpeed) return;
      emit(ItemLanded, { thing, item: ITEM_IDS[items.id[thing]], speed });
      if (!thrown.landed[thing]) emit(Noise, noiseFrom(position, thing, 'clatter'));
      thrown.landed[thing] = 1;
    });
  },
  run(context) {
    const { throws, mover, thrown, players, flying, dt } = context;
    for (const player of players) {
      if (throws.pressed[player] && mover.restraint[player] === RESTRAINT.free) hurl(context, player);
    }
    for (const thing of flying) {
      thrown.seconds[thing] += dt;
      if (thrown.seconds[thing] >= SURVIVAL.throwing.restSeconds) settle(context, thing);
    }
  },
});
