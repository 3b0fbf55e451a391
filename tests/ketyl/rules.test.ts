import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { REGROWTH } from '../../components/ketyl/bestiary';
import { GIFT_NAMES, giftsOn } from '../../components/ketyl/gifts';
import * as rules from '../../components/ketyl/index';
import { layoutOf } from '../../components/ketyl/layout';
import { PLATES } from '../../components/ketyl/plates';
import { ARC, HUSK, PLATE_MARGIN, STILL } from '../../components/ketyl/tuning';

const { approach, arrivalPoint, clampToPlate, controllable, dischargeFalloff, hoverY, invulnerable, riserDistance } =
  rules;
const number = (min, max) => fc.double({ min, max, noNaN: true });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 8 });
const EIGHT = [1, 2, 3, 4, 5, 6, 7, 8];

describe('the rules, as functions', () => {
  it('are the eight, and nothing else is exported', () => {
    expect(Object.keys(rules).sort().join(' ')).toBe(
      'approach arrivalPoint clampToPlate controllable dischargeFalloff hoverY invulnerable riserDistance',
    );
  });

  it('approach a target by a step, and never pass it', () => {
    holds(number(-99, 99), number(-99, 99), number(0, 99), (from, to, step) => {
      expect(Math.abs(to - approach(from, to, step))).toBeCloseTo(Math.max(0, Math.abs(to - from) - step));
    });
    expect(approach(0.1, 0.3, 1)).toBe(0.3);
  });

  it('hover one gap higher on each plate', () => {
    for (const n of EIGHT) expect(hoverY(n)).toBeCloseTo(STILL.hoverHeight + STILL.plateGap * (n - 1));
  });

  it('clamp a point to the margin along its own radius, and leave the rest alone', () => {
    const limit = STILL.radius - PLATE_MARGIN;
    holds(number(-50, 50), number(-50, 50), (x, z) => {
      const clamped = clampToPlate(x, z);
      expect(Math.hypot(clamped.x, clamped.z)).toBeCloseTo(Math.min(limit, Math.hypot(x, z)));
      expect(clamped.x * z).toBeCloseTo(clamped.z * x);
    });
    expect(clampToPlate(0, 0)).toEqual({ x: 0, z: 0 });
  });

  it('bring the ketyl up over the riser below, and far from the next', () => {
    for (const n of EIGHT) {
      const { x, y, z } = arrivalPoint(n);
      expect(y).toBe(hoverY(n));
      expect(riserDistance(x, z, n)).toBeGreaterThan(8);
      if (n > 1) expect(riserDistance(x, z, n - 1)).toBe(0);
    }
  });

  it('name the range when asked for a plate that does not exist', () => {
    for (const n of [0, 9, 1.5]) {
      expect(() => arrivalPoint(n)).toThrow(/1 to 8/);
      expect(() => riserDistance(0, 0, n)).toThrow(/1 to 8/);
    }
  });

  it('make a discharge 1 at point blank, and 0 out of range or behind', () => {
    expect(dischargeFalloff(0, 1)).toBe(1);
    holds(number(ARC.range, 99), number(-1, 1), (far, cosine) => dischargeFalloff(far, cosine) === 0);
    holds(number(0, 99), number(-1, 0), (distance, behind) => dischargeFalloff(distance, behind) === 0);
  });

  it('never make a discharge stronger further off or further aside', () => {
    holds(number(0, 6), number(-1, 1), number(0, 1), (distance, cosine, more) => {
      expect(dischargeFalloff(distance + more, cosine)).toBeLessThanOrEqual(dischargeFalloff(distance, cosine));
      expect(dischargeFalloff(distance, cosine - more)).toBeLessThanOrEqual(dischargeFalloff(distance, cosine));
    });
  });

  it('give control in play alone', () => {
    expect(['title', 'intro', 'play', 'ascending', 'distilled', 'quenched'].filter(controllable)).toEqual(['play']);
  });

  it('keep a ketyl safe until its time, and not before its first hit', () => {
    expect([invulnerable(1, 2), invulnerable(2, 2), invulnerable(0)]).toEqual([true, false, false]);
  });
});

describe('a seed', () => {
  it('offers each of the fourteen gifts once', () => {
    const offered = (seed) => EIGHT.slice(0, 7).flatMap((n) => giftsOn(seed, n));
    expect(offered(1).toSorted()).toEqual(GIFT_NAMES.toSorted());
    expect(offered(1)).not.toEqual(offered(2));
  });

  it('lays out all that a plate should have, with both gifts in reach and nothing under a cap', () => {
    for (let seed = 1; seed <= 25; seed++) {
      for (const n of EIGHT) {
        const { caps, husks, roots, sprouts, vents, crystals } = layoutOf(seed, n);
        const plate = PLATES[n - 1];
        expect([husks, roots, sprouts, vents, crystals].map(({ length }) => length)).toEqual([
          n < 8 ? 1 : 0,
          plate.roots,
          plate.regrowth,
          plate.vents,
          plate.crystals,
        ]);
        for (const { x, z } of sprouts) expect(riserDistance(x, z, n)).toBeGreaterThan(REGROWTH.keepOff);
        const gifts = husks.flatMap(({ x, z }) => [-1, 1].map((side) => ({ x: x + side * HUSK.giftOffset, z })));
        for (const { x, z } of [...gifts, ...husks, ...roots, ...sprouts, ...vents, arrivalPoint(n)]) {
          expect(Math.hypot(x, z)).toBeLessThan(STILL.radius - PLATE_MARGIN);
          for (const cap of caps) expect(Math.hypot(x - cap.x, z - cap.z)).toBeGreaterThan(cap.radius);
        }
      }
    }
  });
});
