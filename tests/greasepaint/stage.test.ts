import { Box3, Group, HemisphereLight, MeshBasicMaterial, PerspectiveCamera, SpotLight, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Beats, CLOWNS, frame, readingTime } from '../../components/greasepaint';
import { EVENTS } from '../../components/greasepaint/events';
import { hairline, rgba } from '../../components/greasepaint/frame';
import { ANCHORS, SEAT } from '../../components/greasepaint/seat';
import { Cinematics } from '../../scenes/greasepaint/view/cinematics';
import { Actor } from '../../scenes/greasepaint/view/clowns/actor';
import { buildClown } from '../../scenes/greasepaint/view/clowns/costumes';
import { SOUNDS } from '../../scenes/greasepaint/view/sound/sounds';
import { LAMP, Tent } from '../../scenes/greasepaint/view/tent/tent';
import { synthesise } from '../../src/browser/audio/synth';

const clowns = Object.keys(CLOWNS);
const plain = new MeshBasicMaterial();
const modelOf = (id) => buildClown(id, { paint: plain, cloth: plain, face: plain, glint: plain });

function rigged(aspect = 16 / 9) {
  const camera = new PerspectiveCamera(50, aspect);
  const cues = [];
  return { camera, cues, cinematics: new Cinematics(camera, (cue) => cues.push(cue)) };
}

describe('the beats', () => {
  test('there are seven, each asked for by an event of the game', () => {
    const names = ['opening', 'entrance', 'laugh', 'kick', 'kill', 'won', 'lost'];
    expect(Object.keys(Beats.list)).toEqual(names);
    expect(
      Object.values(EVENTS)
        .flatMap(({ name }) => Beats.forEvent[name] ?? [])
        .sort(),
    ).toEqual(names.toSorted());
  });

  test.each(Object.entries(Beats.list))(
    '%s ends in the seat within 2.5 s, and hands the lamp back',
    (name, { path, cues }) => {
      expect([path[0].t, path.at(-1).t <= 2.5]).toEqual([0, true]);
      for (const id of [null, ...clowns]) {
        expect(Beats.sample(path, path.at(-1).t, Beats.frameFor(id))).toEqual(Beats.seat(Beats.frameFor(id)));
      }
      const stage = rigged();
      stage.cinematics.play(name);
      for (let tick = 0; tick < 160; tick++) stage.cinematics.update(1 / 60, 1);
      expect(stage.cues).toEqual(cues);
      expect(cues.findLast(({ lamp }) => lamp).lamp).toBe('rig');
      expect(stage.camera.position.toArray()).toEqual(SEAT.pos);
    },
  );

  test('a path is read between its keyframes, and held beyond them', () => {
    const path = [0, 2].map((t) => ({ t, pos: [t, 0, 0], look: [0, t, 0], fov: 30 + t, shake: t }));
    expect(Beats.sample(path, 1)).toEqual({ pos: [1, 0, 0], look: [0, 1, 0], fov: 31, shake: 1 });
    expect([Beats.sample(path, -1).fov, Beats.sample(path, 9).fov]).toEqual([30, 32]);
  });

  test("the seat's own look-at and lens travel with the framing, and a keyframe's own are kept", () => {
    const slats = Beats.frameFor('slats');
    const at = (look, fov) => Beats.sample([{ t: 0, pos: [0, 0, 1], look, fov, shake: 0 }], 0, slats);
    expect(at(SEAT.lookAt, 33)).toMatchObject({ look: [0, SEAT.lookAt[1] + slats.lookY, 0], fov: 33 });
    expect(at([1, 2, 3], SEAT.fov)).toMatchObject({ look: [1, 2, 3], fov: 58 });
  });

  test('one beat may interrupt another, which gives up the lamp', () => {
    const { cinematics, cues } = rigged();
    cinematics.play('laugh');
    cinematics.update(0.2, 1);
    cinematics.play('kill');
    cinematics.update(0.01, 1);
    expect(cues.map(({ lamp }) => lamp)).toEqual([Beats.list.laugh.cues[0].lamp, 'rig', Beats.list.kill.cues[0].lamp]);
  });

  test('with motion at zero the camera stays in the seat', () => {
    const { cinematics, camera } = rigged();
    cinematics.play('entrance');
    cinematics.update(0.5, 0);
    expect([camera.position.toArray(), camera.fov]).toEqual([SEAT.pos, SEAT.fov]);
  });
});

test('the Tent writes the rig from the lamp that it builds, so retuning the lamp retunes what a beat returns to', () => {
  for (const tuning of [{ ...LAMP, lampBrightness: 90, color: '#88aaff', pool: 4 }, LAMP]) {
    const spots = [new SpotLight(), new SpotLight()];
    const frames = [];
    const lights = { spots, sky: new HemisphereLight(), glow() {} };
    const view = { root: new Group(), lights, onFrame: (each) => frames.push(each), mayFlash: () => true };
    const part = { group: new Group(), follow() {}, update() {} };
    const assets = { top: new Group(), bulb: plain, audience: part, beam: part };
    const tent = new Tent(view, { staged: { heat: 0 } }, assets, tuning);
    const { angle, penumbra } = spots[0];
    expect(Beats.RIG).toEqual({ intensity: tuning.lampBrightness, color: tuning.color, angle, inner: 1 - penumbra });
    for (const cue of [{ gain: 3 }, 'rig']) {
      tent.setLamp(cue);
      frames[0]({ dt: 10, time: 10 });
    }
    expect(spots[0].intensity).toBeCloseTo(tuning.lampBrightness);
  }
});

describe('the framing', () => {
  test('the seat is 7.5 m from the mark, and each clown has its lens', () => {
    const { cinematics } = rigged();
    const lenses = [...clowns, null].map((id) => {
      cinematics.frameFor(id);
      return cinematics.lens();
    });
    expect([SEAT.pos[2] - ANCHORS.mark[2], lenses, cinematics.lift()]).toEqual([7.5, [45, 55, 58, 55, SEAT.fov], 0]);
  });

  test('the company stands from 1.7 m to 3.1 m', () => {
    const heights = clowns.map((id) => new Box3().setFromObject(modelOf(id).root, true).max.y);
    expect(Math.min(...heights)).toBeCloseTo(1.7, 1);
    expect(Math.max(...heights)).toBeCloseTo(3.1, 1);
  });

  test.each(clowns)("%s's head is at 0.30 of the frame, in every stance and aspect, as it idles", (id) => {
    const actor = new Actor(modelOf(id));
    for (const [tell, aspect] of [
      ['strike', 390 / 844],
      ['guard', 16 / 9],
      ['joke', 2560 / 1080],
    ]) {
      const { camera, cinematics } = rigged(aspect);
      cinematics.frameFor(id);
      cinematics.update(0, 1);
      camera.updateProjectionMatrix();
      camera.updateMatrixWorld();
      actor.tell = tell;
      for (let time = 0; time < 8; time += 0.4) {
        actor.update(0.4, time);
        actor.puppet.root.updateMatrixWorld();
        const head = new Box3().setFromObject(actor.puppet.skull).getCenter(new Vector3());
        expect(Math.abs((1 - head.project(camera).y) / 2 - 0.3)).toBeLessThan(0.02);
      }
    }
  });
});

test('the frame has a unit of a hundredth of its short side, and is wide from an aspect of 1.25', () => {
  expect(frame({ width: 390, height: 844 })).toEqual({ w: 390, h: 844, u: 3.9, wide: false });
  expect([1249, 1250].map((width) => frame({ width, height: 1000 }).wide)).toEqual([false, true]);
  expect(frame().w).toBe(1280);
  expect(() => frame({ width: 0, height: 5 })).toThrow(/0×5/);
});

test('a colour takes an alpha, and a rule is never thinner than a pixel', () => {
  expect(rgba('#ff8001', 0.5)).toBe('rgba(255, 128, 1, 0.5)');
  expect([0, 0.2, 2.6].map(hairline)).toEqual([1, 1, 3]);
});

test('a line stays from 1.4 to 9 seconds, by its length', () => {
  expect([0, 40, 5000].map((length) => readingTime('a'.repeat(length)))).toEqual([1400, 3100, 9000]);
});

test('every sound can be heard, and has no offset to click on', () => {
  for (const [name, sound] of Object.entries(SOUNDS)) {
    const samples = synthesise(name, sound);
    const mean = (of) => samples.reduce((total, sample) => total + of(sample), 0) / samples.length;
    expect(Math.sqrt(mean((sample) => sample * sample)), name).toBeGreaterThan(0.03);
    expect(Math.abs(mean((sample) => sample)), name).toBeLessThan(0.03);
  }
});
