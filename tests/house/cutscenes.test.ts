import { createNavGraph } from 'nightloop';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { STORY_HOUSE } from '../../components/house/layout/story-house';
import { MONSTER_IDS } from '../../components/house/rules/hunters';
import { broodmotherHeadAt } from '../../scenes/house/view/creatures/broodmother';
import { residentHeadAt } from '../../scenes/house/view/creatures/resident';
import { CATCH_SECONDS, catchScene, clearBearing } from '../../scenes/house/view/cutscenes/catches';
import { ENDING_SECONDS, endingScene } from '../../scenes/house/view/cutscenes/endings';
import { overrunScene } from '../../scenes/house/view/cutscenes/overrun';

const plan = createNavGraph(STORY_HOUSE.plan);
const HEAD_AT = { resident: residentHeadAt, broodmother: broodmotherHeadAt };
const AT_THE_DOOR = { eye: { x: 12.6, y: 1.6, z: 21.2 }, target: { x: 12.75, y: 1.4, z: 22 } };
const UP = new Vector3(0, 1, 0);

const framesOf = (cutscene, seconds) => Array.from({ length: seconds * 30 }, (_, frame) => cutscene.at(frame / 30));
const gazeOf = ({ eye, target }) => new Vector3().subVectors(target, eye).normalize();

test.each(MONSTER_IDS)(
  'the %s ends a catch face to face, wherever the player stood and whichever way it came',
  (id) => {
    const besideWalls = STORY_HOUSE.doorways.map((_, doorway) => plan.opening(doorway)).filter(({ y }) => y === 0);
    const places = [
      ...besideWalls.map((way) => ({ ...way, [way.axis]: way[way.axis] + 0.4 })),
      { x: 13.1, y: 0, z: 8 },
      { x: 11.4, y: 0, z: 0.4 },
    ];
    for (const { x, y, z } of places) {
      for (let wanted = 0; wanted < 6; wanted += 1.5) {
        const floor = { x, y, z };
        const bearing = clearBearing(STORY_HOUSE, plan, floor, wanted);
        const last = catchScene(id, floor, bearing, AT_THE_DOOR, false).at(CATCH_SECONDS);
        const [{ at, facing, pose }] = last.actors;
        const face = HEAD_AT[id](pose).applyAxisAngle(UP, facing).add(at);
        const toFace = face.clone().sub(last.eye);
        expect(plan.sees(last.eye, face), `${x}, ${z}`).toBe(true);
        expect(toFace.length()).toBeLessThan(0.7);
        expect(toFace.angleTo(gazeOf(last))).toBeLessThan(0.25);
        expect(Math.cos(Math.atan2(-toFace.x, -toFace.z) - facing)).toBeCloseTo(1);
      }
    }
  },
);

test('the brood comes down into the sight of a player whom it has felled, and wraps them', () => {
  const frames = framesOf(overrunScene(STORY_HOUSE.start, 3, AT_THE_DOOR, false), CATCH_SECONDS);
  const nearestInSight = (frame) =>
    Math.min(
      ...frame.brood.hanging
        .map(({ at }) => at.clone().sub(frame.eye))
        .filter((way) => way.angleTo(gazeOf(frame)) < 0.5)
        .map((way) => way.length()),
    );
  const [fallen, last] = [frames[24], frames.at(-1)];
  expect(fallen.eye.y).toBeLessThan(0.3);
  expect([fallen, last].map((frame) => nearestInSight(frame) < 0.45)).toEqual([false, true]);
  expect([fallen.brood.wrapped, last.brood.wrapped]).toEqual([0, expect.closeTo(1)]);
});

test('each ending opens the front door, on a scene and with words of its own', () => {
  const seen = Object.entries(ENDING_SECONDS).map(([ending, seconds]) => {
    const frames = framesOf(endingScene(ending, AT_THE_DOOR, false), seconds);
    expect(Math.max(...frames.map(({ outside }) => outside.door))).toBe(1);
    const { place, dawn } = frames.at(-1).outside;
    return [`${place} ${dawn}`, ...new Set(frames.map(({ subtitle }) => subtitle).filter(Boolean))];
  });
  expect(seen.map(({ length }) => length)).toEqual([3, 3, 3]);
  expect(new Set(seen.flat()).size).toBe(9);
});

test('with motion off, a catch holds the camera still, and an ending only cuts, a second or more apart', () => {
  const changesIn = (frames) =>
    frames.flatMap((frame, index) => {
      const [now, before] = [frame, frames[index - 1] ?? frame].map(({ eye, target, fov }) => [eye, target, fov]);
      return JSON.stringify(now) === JSON.stringify(before) ? [] : [index / 30];
    });
  for (const id of MONSTER_IDS)
    expect(changesIn(framesOf(catchScene(id, STORY_HOUSE.start, 3, AT_THE_DOOR, true), CATCH_SECONDS))).toEqual([]);
  expect(changesIn(framesOf(overrunScene(STORY_HOUSE.start, 3, AT_THE_DOOR, true), CATCH_SECONDS))).toEqual([]);
  for (const [ending, seconds] of Object.entries(ENDING_SECONDS)) {
    const cuts = changesIn(framesOf(endingScene(ending, AT_THE_DOOR, true), seconds));
    expect(cuts.length).toBeGreaterThan(1);
    expect(cuts.filter((second, index) => second - (cuts[index - 1] ?? 0) < 1)).toEqual([]);
  }
});
