import {
  defineSystem,
  Heading,
  Nearby,
  NO_ENTITY,
  Obstacle,
  ObstaclePushed,
  Player,
  Position,
  pointOf,
} from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { priceOf, SAME_SITE, siteFor, workFor } from '../../components/stand/building';
import { BOONS, barricadeHealth, KINDS, RULES, WAVES } from '../../components/stand/rules';
import {
  Barricade,
  Bearer,
  Build,
  Built,
  Dead,
  Health,
  Hit,
  healthOf,
  Night,
  Refused,
} from '../../components/stand/state';
import { GAPS } from '../../components/stand/yard';

const { depth, height, breakCost, seconds } = RULES.barricade;

/** Builds, mends and dismantles barricades, and lets the dead tear at them. */
export const Barricades = defineSystem({
  name: 'Barricades',
  reads: { button: Build, position: Position, heading: Heading, nearby: Nearby, night: Night, monster: Monster },
  writes: { bearer: Bearer, health: Health },
  queries: { players: [Player], barricades: [Barricade] },
  spawns: [Position, Heading, Obstacle, Barricade],
  emits: [Built, Refused, Hit],
  listen(on) {
    on(ObstaclePushed, ({ monster, night, bearer: { ranks }, has, emit }, { walker, obstacle }) => {
      if (!has(walker, Dead)) return;
      emit(Hit, { victim: obstacle, damage: KINDS[monster.kind[walker]].siege * WAVES[night.wave].vigour });
      if (ranks.oak > 0) emit(Hit, { victim: walker, damage: ranks.oak * BOONS.oak.thorns });
    });
  },
  run({ button, position, heading, nearby, night, bearer, health, players, barricades, time, spawn, despawn, emit }) {
    for (const player of players) {
      if (!button.pressed[player]) continue;
      const site = siteFor(pointOf(position, player), { x: heading.x[player], z: heading.z[player] });
      const standing = nearby.nearest(barricades, site.place, SAME_SITE);
      const share = standing === NO_ENTITY ? undefined : health.points[standing] / health.full[standing];
      const work = workFor(share, night.phase === 'lull');
      if (!work || priceOf(share) > bearer.embers || time < bearer.readyAt.build) {
        emit(Refused, {});
        continue;
      }
      const full = barricadeHealth(bearer.ranks, GAPS.includes(site));
      if (work === 'dismantle') despawn(standing);
      else if (work === 'mend') health.points[standing] = health.full[standing] = full;
      else {
        const obstacle = Obstacle.with({ width: site.width, depth, height, breakCost });
        spawn(Position.with(site.place), Heading.with(site.heading), obstacle, Barricade, healthOf(full));
        bearer.built++;
      }
      bearer.embers -= priceOf(share);
      bearer.readyAt.build = time + (night.phase === 'wave' ? seconds : seconds / 8);
      emit(Built, site.place);
    }
  },
});
