import { distance, lerp, type Point, Position, pointOf, TAU } from 'nightloop';
import { type Burst, Instances, type View } from 'nightloop/browser';
import { AdditiveBlending, Color, MeshBasicMaterial, RingGeometry, Vector3 } from 'three';
import { KIND, RULES } from '../../../components/stand/rules';
import {
  Blasted,
  Blessed,
  Broke,
  Built,
  Dead,
  Fell,
  Fire,
  Health,
  Hurt,
  Kindled,
  laidWithin,
  Night,
  Shot,
} from '../../../components/stand/state';
import { BRAZIERS, KEEP } from '../../../components/stand/yard';

const FLAMES = ['#ff3a08', '#ff6a10', '#ffa030'];
// biome-ignore format: a table
const BURSTS = {
  bolt: { count: 1, colour: '#ffd070', glow: 6, speed: 0.3, size: 0.13, seconds: 0.24, gravity: 0 },
  blast: { count: 320, colour: ['#ffe0a0', '#ffa030'], glow: 5, speed: 34, size: 0.1, seconds: 0.55, spread: [1, 0.12, 1], drag: 4 },
  flame: { count: 1, colour: FLAMES, glow: 1.5, speed: 0.7, size: 0.33, seconds: 0.75, gravity: -9 },
  soul: { count: 3, colour: '#5cffd0', glow: 3, speed: 1.5, size: 0.07, seconds: 0.8, gravity: -5 },
  laid: { count: 1, colour: ['#5cffd0', '#ffe8b0'], glow: 2.4, speed: 1, size: 0.12, seconds: 2.2, gravity: -11 },
  bones: { count: 5, colour: ['#b8b49c', '#3f5a5c'], speed: 5, size: 0.08, seconds: 1.2, velocity: [0, 3, 0] },
  splinters: { count: 50, colour: ['#b98548', '#5a3a20'], speed: 8, size: 0.13, seconds: 1.6, velocity: [0, 4, 0] },
  blessing: { count: 90, colour: '#ffe090', glow: 4, speed: 5, size: 0.08, seconds: 1.3, gravity: -4 },
} as const satisfies Record<string, Burst>;
/** So many of the dead are looked at in a second, for a soul to rise from if the bell is about to reach them. */
const SOULS = { tries: 30_000, metres: 1 } as const;
const BOLT = { metresASecond: 170, sparksAMetre: 7 } as const;
const SHOCK_SECONDS = 0.45;

const above = ({ x, y, z }: Point, metres: number): Point => ({ x, y: y + metres, z });

/** Every act answers with light and motion. */
export function showEffects(view: View): void {
  const { world, random, lights, grade } = view;
  const [sparks, flakes] = [view.particles({ look: 'spark' }), view.particles({ look: 'flake' })];
  const rings = new Instances(
    new RingGeometry(0.93, 1, 64).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ blending: AdditiveBlending, transparent: true, depthWrite: false }),
  );
  view.root.add(rings.mesh);
  let shocks: { at: Point; radius: number; born: number }[] = [];
  let hurtAt = -Infinity;

  view.on(Shot, ({ x, y, z, toX, toY, toZ }) => {
    const metres = Math.hypot(toX - x, toZ - z);
    for (let along = 0; along < metres; along += 1 / BOLT.sparksAMetre) {
      const share = along / metres;
      const at = { x: lerp(x, toX, share), y: lerp(y + 1.9, toY + RULES.bolt.height, share), z: lerp(z, toZ, share) };
      sparks.burst(at, { ...BURSTS.bolt, delay: along / BOLT.metresASecond });
    }
  });
  view.on(Blasted, (at) => {
    sparks.burst(above(at, 1), BURSTS.blast);
    shocks.push({ at: above(at, 1), radius: at.radius + 1, born: world.time });
    view.shake(0.35);
  });
  view.on(Fell, (at) => {
    const times = at.kind === KIND.brute ? 8 : 1;
    flakes.burst(above(at, 1), { ...BURSTS.bones, count: BURSTS.bones.count * times, floor: at.y + 0.1 });
    sparks.burst(above(at, 1.3), { ...BURSTS.soul, count: BURSTS.soul.count * times });
  });
  view.on(Kindled, (at) => sparks.burst(above(at, 0.5), { ...BURSTS.flame, count: 60, speed: 7 }));
  view.on(Built, (at) => flakes.burst(at, { ...BURSTS.splinters, count: 16, speed: 4, floor: at.y + 0.1 }));
  view.on(Broke, (at) => {
    flakes.burst(above(at, 0.6), { ...BURSTS.splinters, floor: at.y + 0.1 });
    view.shake(0.2);
  });
  view.on(Blessed, () => sparks.burst(above(view.positionOf(view.player), 1), BURSTS.blessing));
  view.on(Hurt, ({ damage }) => {
    hurtAt = world.time;
    view.shake(0.06 + damage * 0.015);
  });
  view.onRestore(() => {
    [shocks, hurtAt] = [[], -Infinity];
  });

  const [tint, bearer] = [new Color(), new Vector3()];
  grade.tint.set('#a01008');
  view.onFrame(({ dt }) => {
    const { points, full } = world.read(Health);
    const peril =
      world.read(Night).phase === 'wave' ? Math.max(0, 1 - (3 * points[view.player]) / full[view.player]) : 0;
    grade.vignette = 0.4 + 0.5 * peril;
    grade.tintAmount = 0.08 * peril + (view.settings.peek().flashing ? 0.14 * Math.exp((hurtAt - world.time) * 4) : 0);
    const [dead, laid] = [world.query(Dead), laidWithin(world.read(Night))];
    for (let left = laid > 0 ? Math.min(dead.length, SOULS.tries * dt) : 0; left > 0; left--) {
      const at = pointOf(world.read(Position), dead[random.randomIndex(dead.length)]);
      if (distance(at, KEEP.place) < laid + SOULS.metres) sparks.burst(above(at, 1.5), BURSTS.laid);
    }
    for (const { place } of BRAZIERS) sparks.burst(above(place, 0.75), { ...BURSTS.flame, count: 50 * dt });
    for (const fire of world.query(Fire)) {
      const [at, radius] = [pointOf(world.read(Position), fire), world.read(Fire).radius[fire]];
      for (let left = radius * radius * 45 * Math.min(dt, 0.1); left > 0; left--) {
        const [angle, out] = [random.random() * TAU, Math.sqrt(random.random()) * radius];
        sparks.burst(
          { x: at.x + Math.sin(angle) * out, y: at.y + 0.4, z: at.z + Math.cos(angle) * out },
          { ...BURSTS.flame, count: Math.min(1, left) },
        );
      }
      lights.glow(above(at, 2.6), '#ff5a18', 110, 14);
    }
    if (laid > 0 && laid < 40)
      rings.add(above(KEEP.place, 0.3), 0, laid, tint.set('#5cffd0').multiplyScalar(2 / laid - 0.05));
    shocks = shocks.filter(({ born }) => world.time < born + SHOCK_SECONDS);
    for (const { at, radius, born } of shocks) {
      const left = 1 - (world.time - born) / SHOCK_SECONDS;
      rings.add(at, 0, radius * (1 - left * left), tint.set('#ffc070').multiplyScalar(5 * left));
    }
    // In a press of thousands, a ring at the feet says which figure is the player.
    if (view.screen.peek() === 'playing')
      rings.add(above(view.positionOf(view.player, bearer), 0.12), 0, 0.85, tint.set('#ffb040').multiplyScalar(2));
    rings.flush();
  });
}
