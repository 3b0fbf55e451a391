import { defineSystem, distance, lerp, Player, Position, pointOf, putAt, Random } from 'nightloop';
import { KINDS, RULES, WAVES } from '../../components/stand/rules';
import { Bearer, Ember, Fell, Gathered, Night, Tolled } from '../../components/stand/state';

const { pull, speed, seconds, most, eachBell } = RULES.embers;

/** The fallen leave embers, which fly to a lantern that comes near, or go out. The bell calls in the rest, and adds some. */
export const Embers = defineSystem({
  name: 'Embers',
  reads: { night: Night },
  writes: { position: Position, bearer: Bearer, chance: Random, ember: Ember },
  queries: { players: [Player], embers: [Ember] },
  emits: [Gathered],
  listen(on) {
    on(Tolled, ({ bearer }) => {
      bearer.embers += eachBell;
    });
    on(Fell, ({ night, chance, embers, time, spawn }, { x, y, z, kind }) => {
      const count = Math.floor(WAVES[night.wave].emberChance * KINDS[kind].embers + chance.random());
      for (let left = Math.min(count, most - embers.length); left > 0; left--) {
        const at = { x: x + chance.between(-0.5, 0.5), y, z: z + chance.between(-0.5, 0.5) };
        spawn(Position.with(at), Ember.with({ until: time + seconds }));
      }
    });
  },
  run({ night, position, bearer, ember, players, embers, time, dt, emit, despawn }) {
    const to = pointOf(position, players[0]);
    const [reach, step] = night.phase === 'wave' ? [pull, speed * dt] : [Infinity, speed * 2 * dt];
    for (const each of embers) {
      const at = pointOf(position, each);
      const share = step / distance(at, to);
      if (share >= 1) {
        bearer.embers++;
        emit(Gathered, {});
        despawn(each);
      } else if (distance(at, to) < reach) {
        putAt(position, each, { x: lerp(at.x, to.x, share), y: lerp(at.y, to.y, share), z: lerp(at.z, to.z, share) });
      } else if (time > ember.until[each]) despawn(each);
    }
  },
});
