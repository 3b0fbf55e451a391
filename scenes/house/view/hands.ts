import { TAU } from 'nightloop';
import type { Triple } from 'nightloop/browser';
import { buildMesh, type MeshBuilder } from 'nightloop/browser';
import { Group, MathUtils, type Mesh, type Quaternion } from 'three';
import { Hider, Pack, Survivor } from '../../../components/house/player';
import { holds, Progress } from '../../../components/house/progress';
import { PALETTE } from '../../../components/house/rules/look';
import { ITEM_IDS, ITEMS } from '../../../components/house/rules/story';
import { finish } from './craft/finishes';
import { spread } from './craft/spacing';
import { onTitle, type Stage } from './stage';
import type { ItemShapes } from './things/item-shapes';

/** The share of the beam's lag that the hands have too. */
const LAG = 0.3;
/** They are small and close, so that they never reach into a wall. `aside` is a share of the screen's half width. */
const HELD = { scale: 0.24, ahead: 0.15, aside: 0.6, mostAside: 0.105, below: 0.76 } as const;

const SKIN = finish('skin', '#d8a488');
const SLEEVE = finish('cloth', '#4a5446');
const CUFF = finish('cloth', '#6c5c48');

/** One skin along a curve, which swells at the knuckles and is rounded at both ends. */
function digit(model: MeshBuilder, radius: number, curve: (along: number) => Triple): void {
  const girth = [1.1, 0.98, 1.06, 0.92, 0.95, 0.86, 0.8].map((share) => share * radius);
  model.tube(SKIN, curve, girth, 18, 12);
  model.ball(SKIN, girth[0], curve(0), 12);
  model.ball(SKIN, girth[girth.length - 1], curve(1), 12);
}

/** A right hand closed round something of a `radius` that lies along x, with its arm running back to -x. */
function fist(model: MeshBuilder, radius: number): void {
  const round = radius + 0.009;
  model.ball(SKIN, [0.052, 0.026, 0.036], [-0.04, radius * 0.5, radius], 14);
  spread(4, 0.062, (x) =>
    digit(model, 0.0105, (along) => {
      const turn = 0.45 - along * 2.9;
      return [x - 0.012 + Math.sin(along * 2.4) * 0.014, Math.cos(turn) * round * 1.08, Math.sin(turn) * round];
    }),
  );
  digit(model, 0.012, (along) => [along * 0.085 - 0.05, -round * Math.sin(along * 1.5), round * Math.cos(along * 1.5)]);
  const arm = (along: number): Triple => [-0.06 - along * 0.8, 0.008 - along * 0.36, radius + 0.004 + along * 0.5];
  model.rod(SKIN, arm(0), arm(0.08), 0.027, 0.024, 14);
  model.rod(CUFF, arm(0.06), arm(0.11), 0.033, 0.037, 14);
  model.rod(SLEEVE, arm(0.1), arm(0.45), 0.04, 0.055, 14);
}

/** What the player holds. Returns what places it for a frame, given where the beam points and how it shines. */
export function showHands(stage: Stage, shapes: ItemShapes): (aim: Quaternion, shine: number) => void {
  const { view, material } = stage;
  const { camera, world } = view;
  const pack = world.read(Pack);
  const part = (geometry: Mesh['geometry']): Mesh =>
    Object.assign(material.mesh(geometry, false), { receiveShadow: false });
  const lens = part(
    buildMesh((model) =>
      model.rod(finish('glow', PALETTE.torch, 0.5), [0.128, 0.04, 0], [0.132, 0.04, 0], 0.046, 0.046, 18),
    ).geometry(),
  );
  const grip = part(buildMesh((model) => model.within({ at: [0, 0.04, 0] }, () => fist(model, 0.025))).geometry());
  const right = new Group().add(part(shapes.torch), lens, grip);
  right.rotation.set(0.12, TAU / 4 + 0.16, 0);
  const missiles = ITEM_IDS.filter((id) => ITEMS[id].use === 'throw').map((id) => ({ id, mesh: part(shapes[id]) }));
  const leftHand = (model: MeshBuilder): void =>
    model.within({ at: [0, 0.035, 0], roll: TAU / 4, turn: -0.6, scale: [1, 1, -1] }, () => fist(model, 0.04));
  const left = new Group().add(part(buildMesh(leftHand).geometry()), ...missiles.map(({ mesh }) => mesh));
  for (const hand of [left, right]) hand.scale.setScalar(HELD.scale);
  const hands = new Group().add(left, right);
  view.root.add(hands);

  return (aim, shine) => {
    const { player } = view;
    const upright = !world.has(player, Hider) && !world.read(Survivor).downed[player];
    hands.visible = upright && !onTitle(stage) && !stage.tableau;
    hands.position.copy(camera.position);
    hands.quaternion.slerpQuaternions(camera.quaternion, aim, LAG);
    const halfHeight = Math.tan(MathUtils.degToRad(camera.fov) / 2) * HELD.ahead;
    const aside = Math.min(HELD.mostAside, halfHeight * camera.aspect * HELD.aside);
    right.position.set(aside, -halfHeight * HELD.below, -HELD.ahead);
    left.position.set(-aside, -halfHeight * HELD.below - 0.008, -HELD.ahead);
    lens.visible = shine > 0.2;
    material.light.backGlow.value = hands.visible ? shine : 0;
    right.visible = holds(world.read(Progress), 'torch');
    left.visible = pack.holding[player] !== Pack.fields.holding.is.nothing;
    for (const { id, mesh } of missiles) mesh.visible = pack.holding[player] === Pack.fields.holding.is[id];
  };
}
