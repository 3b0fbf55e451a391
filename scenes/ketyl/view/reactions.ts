import { type Point, Position } from 'nightloop';
import type { Burst, View } from 'nightloop/browser';
import { HALF_FAN } from '../../../components/ketyl/arc';
import * as events from '../../../components/ketyl/events';
import { clampToPlate } from '../../../components/ketyl/rules';
import { around, type Spot, spotOf } from '../../../components/ketyl/spots';
import { ARC, STILL, WATER } from '../../../components/ketyl/tuning';
import type { Effects } from './effects';
import { PALETTE } from './palette';

const FAN_BOLTS = 6;
/** A chain is decided at once, and shown jump by jump. */
const JUMP_SECONDS = 0.028;

/** Thrown out level and up, to land on the plate. */
const lifted = (lift: number) =>
  ({ spread: [1.25, 0.25, 1.25], velocity: [0, lift, 0], gravity: 18, drag: 3, floor: 0.05 }) as const;

const SPRAYS = {
  sparks: { ...lifted(4), count: 5, colour: PALETTE.arc, speed: 9, size: 0.08, seconds: 0.4, glow: 6 },
  crawler: { ...lifted(5), count: 3, colour: PALETTE.slime, speed: 6, size: 0.08, seconds: 0.4, glow: 2 },
  gore: { ...lifted(11), count: 46, colour: PALETTE.slime, speed: 15, size: 0.17, seconds: 1.1, glow: 2.2 },
  smoke: { ...lifted(4), count: 7, colour: PALETTE.vapour, speed: 5, size: 1.3, seconds: 1.6, gravity: 0, glow: 0.16 },
  clang: { ...lifted(4), count: 9, colour: PALETTE.sodium, speed: 12, size: 0.06, seconds: 0.35, glow: 6 },
  water: { ...lifted(8), count: 20, colour: PALETTE.water, speed: 7, size: 0.1, seconds: 0.7, glow: 3 },
  spit: { ...lifted(4), count: 8, colour: PALETTE.spit, speed: 5, size: 0.11, seconds: 0.45, glow: 3 },
} as const satisfies Record<string, Burst>;

const BURSTS = { peroxide: PALETTE.peroxide, husk: PALETTE.gift, flash: PALETTE.arc, wire: PALETTE.arc } as const;

const over = ({ x, z }: Spot, y = 0.4): Point => ({ x, y, z });
/** Arcs stop at the glass. */
const within = ({ x, z }: Spot, y?: number): Point => over(clampToPlate(x, z), y);

function reactToArcs({ on, shake, world, player }: View, effects: Effects): void {
  const { between } = effects.random;
  on(events.Fanned, (fan) => {
    const bearing = Math.atan2(fan.dirX, fan.dirZ);
    const muzzle = over(around(fan, bearing, 0.4), STILL.hoverHeight);
    for (let bolt = 0; bolt < FAN_BOLTS; bolt++) {
      const aside = ((bolt + between(0.1, 0.9)) / FAN_BOLTS) * 2 - 1;
      const range = ARC.range * fan.reach * between(0.85, 1);
      const fork = within(around(fan, bearing + aside * HALF_FAN * 0.8, range * 0.55));
      effects.bolt(muzzle, fork, 0.24 - Math.abs(aside) * 0.09);
      for (const side of [-0.1, 0.1])
        effects.bolt(fork, within(around(fan, bearing + aside * HALF_FAN * 0.9 + side, range), 0.1), 0.12, 0.016);
    }
    effects.flare(muzzle, 0.9, PALETTE.arc, 0.8, 0.14);
    shake(0.05);
  });
  on(events.Jumped, ({ x, z, fromX, fromZ, depth }) => {
    if (depth > 0) effects.bolt(over({ x: fromX, z: fromZ }), over({ x, z }), 0.22, depth * JUMP_SECONDS);
    effects.flare(over({ x, z }), 0.55, PALETTE.arc, 1.6, 0.2, depth * JUMP_SECONDS);
  });
  on(events.Fizzled, () => effects.spray(over(spotOf(world.read(Position), player), STILL.hoverHeight), SPRAYS.sparks));
  on(events.Wounded, (at) =>
    effects.spray(over(at, 1), { ...SPRAYS.gore, count: 9, speed: 9, size: 0.12, seconds: 0.55 }),
  );
  on(events.Deflected, (at) => effects.spray(over(at, 1.3), SPRAYS.clang));
  on(events.Killed, (death) => {
    if (death.kind === 'crawler')
      return effects.spray(over(death), { ...SPRAYS.crawler, delay: death.depth * JUMP_SECONDS });
    const size = death.kind === 'heart' ? 4 : death.kind === 'clog' ? 2 : 1;
    effects.spray(over(death, 1), { ...SPRAYS.gore, count: SPRAYS.gore.count * size, speed: 11 + size * 5 });
    effects.spray(over(death, 1), SPRAYS.smoke);
    effects.flare(over(death, 1), 2.2 * size, PALETTE.slime, 1.6, 0.4);
    effects.shock(death, 3 * size, PALETTE.slime);
    shake(0.16 * size);
  });
  on(events.Burst, (burst) => {
    if (burst.cause === 'recoil' || burst.cause === 'death') return;
    const colour = BURSTS[burst.cause];
    if (burst.cause === 'husk') return effects.shock(burst, burst.radius, colour, 0.3);
    const small = burst.cause === 'wire';
    for (let bolt = small ? 2 : 9; bolt > 0; bolt--) {
      effects.bolt(over(burst), within(around(burst, between(0, 7), burst.radius), 0.1), 0.13, 0, colour);
    }
    if (small) return;
    effects.shock(burst, burst.radius, colour);
    effects.spray(over(burst), { ...SPRAYS.gore, count: 24, colour, size: 0.11 });
    shake(0.18);
  });
}

/** Gives each event its sparks, rings and jolt. */
export function reactToEvents(view: View, effects: Effects): void {
  const { on, shake, world } = view;
  reactToArcs(view, effects);
  on(events.Dashed, (dash) => {
    effects.shock(dash, 1.5, PALETTE.arc, 0.3);
    effects.spray(over(dash), { ...SPRAYS.sparks, count: 12 });
  });
  on(events.Hurt, (at) => {
    effects.spray(over(at, STILL.hoverHeight), SPRAYS.water);
    effects.shock(at, 2, PALETTE.danger, 0.35);
    shake(0.3);
  });
  on(events.Soaked, () => {
    const at = over(spotOf(world.read(Position), view.player));
    if (world.tick % 6 === 0) effects.spray(at, { ...SPRAYS.water, count: 2, speed: 5 });
    if (world.tick % 24 === 0) effects.shock(at, 1.6, PALETTE.water);
  });
  on(events.BeadTaken, (at) => effects.spray(over(at), { ...SPRAYS.sparks, colour: PALETTE.spark, speed: 4 }));
  on(events.DripLanded, (at) => {
    effects.spray(over(at, 0.1), SPRAYS.water);
    effects.shock(at, WATER.drip.radius * 1.5, PALETTE.water);
  });
  on(events.Splatted, (at) => effects.spray(over(at), SPRAYS.spit));
  on(events.GobTurned, (at) => effects.spray(over(at), SPRAYS.clang));
  on(events.Budded, (at) => effects.shock(at, at.kind === 'root' ? 4 : 1.4, PALETTE.slime, 0.7));
  on(events.Resealed, (at) => {
    effects.shock(at, STILL.radius, PALETTE.vein, 0.6);
    shake(0.3);
  });
  on(events.Unsealed, (at) => {
    effects.spray(over(at, 1.2), { ...SPRAYS.gore, colour: PALETTE.sodium, size: 0.13 });
    effects.shock(at, 4, PALETTE.sodium, 0.7);
  });
  on(events.RiserCleared, (at) => effects.shock(at, 9, PALETTE.clear, 1.1));
  on(events.GiftTaken, (at) => effects.shock(at, 3.5, PALETTE.gift, 0.7));
  on(events.HeartBeat, ({ pulse }) => shake(pulse ? 0.2 : 0.06));
  on(events.StageBroken, () => {
    effects.spray({ x: 0, y: 2, z: 0 }, { ...SPRAYS.gore, count: 120, speed: 28, colour: PALETTE.danger });
    effects.shock({ x: 0, z: 0 }, STILL.radius, PALETTE.sodium, 0.6);
    shake(0.5);
  });
  on(events.PhaseChanged, ({ phase }) => {
    const at = over(spotOf(world.read(Position), view.player), STILL.hoverHeight);
    if (phase === 'play') effects.shock(at, 3, PALETTE.arc);
    if (phase === 'quenched')
      for (const spray of [SPRAYS.smoke, { ...SPRAYS.water, count: 70, seconds: 1.6 }]) effects.spray(at, spray);
    if (phase === 'distilled')
      effects.spray(at, { ...SPRAYS.sparks, count: 260, speed: 22, seconds: 4.5, gravity: -12, size: 0.12 });
  });
}
