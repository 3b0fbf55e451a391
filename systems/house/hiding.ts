import { defineSystem, type Entity, NO_ENTITY, Position, putAt, type SystemContext } from 'nightloop';
import { Noise, Struck } from 'nightloop/monsters';
import { Walk } from '../../components/house/actions';
import { standingOn } from '../../components/house/bodies';
import { Hid, LeftHiding, PlaceChecked, Used } from '../../components/house/events';
import { noiseFrom } from '../../components/house/noise';
import { standOf } from '../../components/house/places';
import { Hider, Mover, RESTRAINT, Rhythm } from '../../components/house/player';
import { SURVIVAL } from '../../components/house/rules/survival';
import { HidingPlace, Usable } from '../../components/house/things';

const declared = {
  reads: { walk: Walk, usable: Usable },
  writes: { hider: Hider, places: HidingPlace, mover: Mover, rhythm: Rhythm, position: Position },
  queries: { hiders: [Hider] },
  emits: [Noise, Hid, LeftHiding],
};
type Context = SystemContext<typeof declared>;

function hide({ usable, places, mover, rhythm, position, add, emit }: Context, player: Entity, place: Entity): void {
  if (places.occupant[place]) return;
  places.occupant[place] = player;
  mover.restraint[player] = RESTRAINT.hiding;
  rhythm.breathIn[player] = SURVIVAL.breathEverySeconds;
  putAt(position, player, standingOn(standOf(usable, place)));
  add(player, Hider.with({ place }));
  emit(Hid, { player, place });
  emit(Noise, noiseFrom(position, player, 'hide'));
}

function comeOut({ hider, places, mover, has, remove, emit }: Context, player: Entity, by: Entity): void {
  if (!has(player, Hider)) return;
  const place = hider.place[player];
  places.occupant[place] = NO_ENTITY;
  mover.restraint[player] = RESTRAINT.free;
  remove(player, Hider);
  emit(LeftHiding, { player, place, by });
}

/** Wardrobes and beds: getting in, peeking, coming out, and being pulled out. */
export const Hiding = defineSystem({
  name: 'Hiding',
  ...declared,
  listen(on) {
    on(Used, (context, { player, target, verb }) => {
      if (verb === 'hide') hide(context, player, target);
      if (verb === 'leave') comeOut(context, player, NO_ENTITY);
    });
    on(Struck, (context, { monster, prey }) => comeOut(context, prey, monster));
    on(PlaceChecked, (context, { monster, place }) => comeOut(context, context.places.occupant[place], monster));
  },
  run({ walk, hider, hiders }) {
    for (const player of hiders) hider.peeking[player] = Number(walk.y[player] > SURVIVAL.peekFrom);
  },
});
