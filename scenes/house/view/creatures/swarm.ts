import { TAU } from 'nightloop';
import { buildMesh, type MeshBuilder } from 'nightloop/browser';
import { Matrix4, Vector3 } from 'three';
import { Use } from '../../../../components/house/actions';
import { SwarmBrushed } from '../../../../components/house/events';
import { Swarmed } from '../../../../components/house/player';
import { Progress } from '../../../../components/house/progress';
import { SPIDERS } from '../../../../components/house/rules/survival';
import { Swarm, type SwarmState, swarmOf } from '../../../../components/house/swarm';
import { finish } from '../craft/finishes';
import { SIGNS } from '../craft/spacing';
import type { Stage } from '../stage';
import { Batch } from './rig';

const CHITIN = finish('china', '#1c100c');
const GAIT_FRAMES = 4;
/** How far in front of the eye they crawl. */
const DEPTH = 0.1;

/** Seen from above, with its head to +y and a leg span of about two. */
function spider(model: MeshBuilder, phase: number): void {
  model.ball(CHITIN, [0.22, 0.3, 0.18], [0, -0.33, 0], 10);
  model.ball(CHITIN, [0.15, 0.18, 0.1], [0, 0.06, 0]);
  model.ball(finish('china', '#701810'), [0.06, 0.16, 0.04], [0, -0.33, 0.15], 6);
  for (const side of SIGNS) {
    model.rod(CHITIN, [side * 0.05, 0.2, 0], [side * 0.08, 0.38, 0], 0.035, 0.008, 4);
    model.ball(finish('glow', '#ff5038', 1.5), 0.018, [side * 0.045, 0.17, 0.085], 4);
    for (let leg = 0; leg < 4; leg++) {
      const turn = 0.55 + leg * 0.62 + Math.sin(phase + (leg + side / 2) * Math.PI) * 0.2;
      const curl = turn + (leg < 2 ? -0.32 : 0.32);
      const knee = [side * Math.sin(turn) * 0.55, Math.cos(turn) * 0.55, 0.2] as const;
      model.rod(CHITIN, [0, 0.04, 0], knee, 0.04, 0.03, 4);
      model.rod(CHITIN, knee, [side * Math.sin(curl) * 1.02, Math.cos(curl) * 1.02, -0.1], 0.032, 0.006, 4);
    }
  }
}

export function swarmOn({ view: { world, player } }: Stage): SwarmState | undefined {
  return world.has(player, Swarmed) ? swarmOf(world.read(Swarmed), player) : undefined;
}

/** The spiders that crawl over the view, and fall from it as they are brushed off. */
export function showSwarm(stage: Stage): void {
  const { view, material } = stage;
  const { camera, random } = view;
  const frames = Array.from(
    { length: GAIT_FRAMES },
    (_, frame) =>
      new Batch(
        view.root,
        buildMesh((model) => spider(model, (frame * TAU) / GAIT_FRAMES)).geometry(),
        material,
        false,
      ),
  );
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
    const overrun = view.world.outcome === 'lost' && view.world.read(Progress).death?.by === 'spiders';
    const clinging = overrun ? SPIDERS.count : swarm && !stage.tableau ? Swarm.spidersLeft(swarm) : 0;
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
      frames[Math.floor(crawler.steps) % GAIT_FRAMES].pose(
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
