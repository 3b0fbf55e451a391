import { cos, defineSystem, type Entity, Player, Position, Rotation, sin, wrapAngle } from 'nightloop';
import { BODIES } from '../../components/ketyl/bestiary';
import { Crawler } from '../../components/ketyl/creatures';
import { Shoved } from '../../components/ketyl/events';
import { Baffle } from '../../components/ketyl/still';
import { BAFFLE, KETYL } from '../../components/ketyl/tuning';

/** Turns the baffle about the middle of the plate. It sweeps crawlers into heaps, and shoves the ketyl. */
export const TurningBaffle = defineSystem({
  name: 'TurningBaffle',
  writes: { baffle: Baffle, rotation: Rotation, position: Position },
  queries: { baffles: [Baffle], crawlers: [Crawler], ketyls: [Player] },
  emits: [Shoved],
  run({ baffles, baffle, rotation, position: { x, z }, crawlers, ketyls, dt, emit }) {
    for (const blade of baffles) {
      const angle = wrapAngle(baffle.angle[blade] + BAFFLE.turnRate * dt);
      baffle.angle[blade] = angle;
      rotation.y[blade] = sin(angle / 2);
      rotation.w[blade] = cos(angle / 2);
      const [faceX, faceZ] = [sin(angle), cos(angle)];
      /** How far, and toward which face, something of this radius must move to be clear of the blade. */
      const overlap = (entity: Entity, radius: number): number => {
        const across = x[entity] * faceX + z[entity] * faceZ;
        const depth = BAFFLE.thickness / 2 + radius - Math.abs(across);
        const beside = Math.abs(x[entity] * faceZ - z[entity] * faceX) < BAFFLE.length / 2;
        return depth > 0 && beside ? depth * (across < 0 ? -1 : 1) : 0;
      };
      for (let index = 0; index < crawlers.length; index++) {
        const way = overlap(crawlers[index], BODIES.crawler.radius);
        x[crawlers[index]] += faceX * way;
        z[crawlers[index]] += faceZ * way;
      }
      const side = Math.sign(overlap(ketyls[0], KETYL.radius + BAFFLE.cushion));
      if (side !== 0) emit(Shoved, { dirX: faceX * side, dirZ: faceZ * side, speed: BAFFLE.shove });
    }
  },
});
