import { buildMesh } from 'nightloop/browser';
import { expect, test } from 'vitest';
import { PLATES } from '../../components/ketyl/plates';
import { STILL } from '../../components/ketyl/tuning';
import { GIFT_LOOKS } from '../../scenes/ketyl/view/gift-looks';
import { findRoom } from '../../scenes/ketyl/view/labels/arrange';
import { PLATE_LOOKS } from '../../scenes/ketyl/view/plates/looks';

test('no two plates share a surface, a rim or a light, and no two gifts a colour or a sign', () => {
  for (const part of ['surface', 'rim', 'lamp', 'glass'])
    expect(new Set(PLATE_LOOKS.map((look) => look[part])).size, part).toBe(PLATES.length);
  for (const part of ['colour', 'sign'])
    expect(new Set(Object.values(GIFT_LOOKS).map((look) => String(look[part]))).size, part).toBe(14);
});

test('no rim stands on the plate that it surrounds', () => {
  for (const { rim } of PLATE_LOOKS) {
    const points = buildMesh(rim).geometry().getAttribute('position');
    let nearest = Infinity;
    for (let at = 0; at < points.count; at++)
      if (points.getY(at) > 0.05) nearest = Math.min(nearest, Math.hypot(points.getX(at), points.getZ(at)));
    expect(nearest, rim.name).toBeGreaterThan(STILL.radius - 0.6);
  }
});

test('writing stays where it is, steps aside, keeps to the screen, or gives up', () => {
  const box = (x, y, width = 100, height = 20) => ({ x, y, width, height });
  const screen = box(0, 0, 400, 300);
  expect(findRoom(box(50, 50), [box(200, 50)], screen, 30)).toEqual(box(50, 50));
  expect(findRoom(box(50, 50), [box(60, 45)], screen, 30)).toEqual(box(50, 69));
  expect(findRoom(box(320, 50), [], screen, 30)).toEqual(box(296, 50));
  expect(findRoom(box(50, 50), [box(0, 0, 300, 200)], screen, 30)).toBeUndefined();
});
