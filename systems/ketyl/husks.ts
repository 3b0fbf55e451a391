import { defineSystem, during, type Entity, Player, Position, type SystemContext } from 'nightloop';
import { BODIES } from '../../components/ketyl/bestiary';
import { Burst, GiftTaken, HuskWoke } from '../../components/ketyl/events';
import { GIFT_NAMES, giftsOn } from '../../components/ketyl/gifts';
import { distanceBetween, spotOf } from '../../components/ketyl/spots';
import { Gift, HUSK_STATE, Husk, Still } from '../../components/ketyl/still';
import { HUSK } from '../../components/ketyl/tuning';

const declared = {
  reads: { position: Position },
  writes: { husk: Husk, gift: Gift },
  queries: { husks: [Husk], gifts: [Gift], ketyls: [Player] },
  spawns: [Position],
  emits: [HuskWoke, Burst, GiftTaken],
};
type Context = SystemContext<typeof declared>;

function wake({ husk, position, seed, level, spawn, emit }: Context, entity: Entity): void {
  const { x, z } = spotOf(position, entity);
  husk.state[entity] = HUSK_STATE.offering;
  emit(HuskWoke, { x, z });
  emit(Burst, { x, z, radius: HUSK.clearRadius, damage: BODIES.crawler.health, cause: 'husk' });
  giftsOn(seed, level).forEach((name, index) => {
    spawn(Position.with({ x: x + (index * 2 - 1) * HUSK.giftOffset, y: position.y[entity], z }), Gift.with({ name }));
  });
}

/** A husk wakes when the ketyl comes near, and holds out two gifts. To touch one is to lose the other. */
export const Husks = defineSystem({
  name: 'Husks',
  when: during(Still, 'play'),
  ...declared,
  run(context) {
    const { husks, husk, gifts, gift, position, despawn, emit } = context;
    const ketyl = context.ketyls[0];
    for (const entity of husks) {
      const near = distanceBetween(position, entity, ketyl) < HUSK.wakeRadius;
      if (near && husk.state[entity] === HUSK_STATE.asleep) wake(context, entity);
    }
    for (const entity of gifts) {
      const touching = distanceBetween(position, entity, ketyl) < HUSK.takeRadius;
      // One that appears under the ketyl was not chosen, so it must be left before it can be taken.
      if (!touching) gift.ripe[entity] = 1;
      if (!touching || !gift.ripe[entity]) continue;
      emit(GiftTaken, { ...spotOf(position, entity), name: GIFT_NAMES[gift.name[entity]] });
      for (const offered of gifts) despawn(offered);
      for (const giver of husks) husk.state[giver] = HUSK_STATE.spent;
      return;
    }
  },
});
