import { Matrix4, Vector3 } from 'three';
import { Use } from '../../../../components/house/actions';
import { SwarmBrushed } from '../../../../components/house/events';
import { Swarmed } from '../../../../components/house/player';
import { SPIDERS } from '../../../../components/house/rules/survival';
import { Swarm, type SwarmState, swarmOf } from '../../../../components/house/swarm';
import type { Stage } from '../stage';
import { spiderFrames } from './spider';

/** How far in front of the eye they crawl. */
const DEPTH = 0.1;

export function swarmOn({ view: { world, player } }: Stage): SwarmState | undefined {
  return world.has(player, Swarmed) ? swarmOf(world.read(Swarmed), player) : undefined;
}

/** The spiders that crawl over the view, and fall from it as they are brushed off. */
export function showSwarm(stage: Stage): void {
  const { view } = stage;
  const { camera, random } = view;
  const frames = spiderFrames(stage);
  // Across the screen from -1 to 1.
  const crawlers = Array.from({ length: SPIDERS.count }, () => ({
    x: 0,
    y: -9,
    turn: 0,
    size: random.between(0.1, 0.27),
    steps: 0,
    fall: 0,
    on: false,
  }));
  const [at, scale, screen] = [new Vector3(), new Vector3(), new Matrix4()];
  view.on(SwarmBrushed, ({ player }) => player === view.player && view.shake(0.006));
  view.onFrame(({ dt, time }) => {
    const swarm = swarmOn(stage);
    const clinging = swarm && !stage.tableau ? Swarm.spidersLeft(swarm) : 0;
    const half = Math.tan((camera.fov * Math.PI) / 360) * DEPTH;
    view.input.mashing(Use, swarm !== undefined);
    screen.copy(camera.matrixWorld);
    crawlers.forEach((crawler, index) => {
      if (index < clinging && !crawler.on)
        Object.assign(crawler, {
          x: random.between(-1, 1),
          y: random.between(0.1, 1.3),
          turn: random.between(2, 4.3),
          fall: 0,
        });
      crawler.on = index < clinging;
      if (crawler.on) {
        // They dart and stop, and turn back from the edges.
        const dart =
          Math.max(0.12, Math.sin(time * (2 + (index % 4)) + index * 2)) * (swarm?.tutorial ? 0.7 : 1.3) * dt;
        const outward = Math.max(Math.abs(crawler.x), Math.abs(crawler.y)) > 0.8;
        const homeward = Math.sin(Math.atan2(crawler.x, -crawler.y) - crawler.turn);
        crawler.turn += (outward ? homeward * 5 : Math.sin(time * 1.7 + index * 5) * 3) * dart;
        crawler.x -= (Math.sin(crawler.turn) * dart) / camera.aspect;
        crawler.y += Math.cos(crawler.turn) * dart;
        crawler.steps += (dart / crawler.size) * 6;
      } else if (crawler.y > -2) {
        crawler.fall += dt * 14;
        crawler.y -= crawler.fall * dt;
        crawler.turn += dt * 12;
      } else return;
      at.set(crawler.x * half * camera.aspect, crawler.y * half, -DEPTH);
      frames[Math.floor(crawler.steps) % frames.length].pose(
        screen,
        at,
        0,
        0,
        crawler.turn,
        scale.setScalar(crawler.size * half * 1.3),
      );
    });
    for (const frame of frames) frame.flush();
  });
}
