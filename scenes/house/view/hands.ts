import { TAU } from 'nightloop';
import { buildMesh } from 'nightloop/browser';
import { Group, type Mesh, type Quaternion } from 'three';
import { Hider, Pack, Survivor } from '../../../components/house/player';
import { holds, Progress } from '../../../components/house/progress';
import { PALETTE } from '../../../components/house/rules/look';
import { ITEM_IDS, ITEMS, type ItemId } from '../../../components/house/rules/story';
import { finish } from './craft/finishes';
import { onTitle, type Stage } from './stage';
import type { ItemShapes } from './things/item-shapes';

/** The share of the beam's lag that the hands have too. */
const LAG = 0.3;

/** What the player holds. Returns what places it for a frame, given where the beam points and whether it shows. */
export function showHands(stage: Stage, shapes: ItemShapes): (aim: Quaternion, shining: boolean) => void {
  const { view, material } = stage;
  const { camera, world } = view;
  const pack = world.read(Pack);
  // Small and close, so that they never reach into a wall.
  const hands = new Group();
  const inHand = (id: ItemId, x: number, y: number): Mesh => {
    const mesh = Object.assign(material.mesh(shapes[id], false), { receiveShadow: false });
    mesh.position.set(x, y, -0.15);
    mesh.scale.setScalar(0.3);
    hands.add(mesh);
    return mesh;
  };
  const torch = inHand('torch', 0.108, -0.108);
  const rim = material.mesh(
    buildMesh((model) =>
      model.rod(finish('glow', PALETTE.torch, 4), [0.128, 0.04, 0], [0.138, 0.04, 0], 0.046, 0.048, 18),
    ).geometry(),
    false,
  );
  torch.add(rim).rotation.set(0.15, TAU / 4 + 0.14, 0, 'XYZ');
  const missiles = ITEM_IDS.filter((id) => ITEMS[id].use === 'throw').map((id) => ({
    id,
    mesh: inHand(id, -0.1, id === 'bottle' ? -0.13 : -0.1),
  }));
  view.root.add(hands);

  return (aim, shining) => {
    const { player } = view;
    hands.visible = !onTitle(stage) && !world.has(player, Hider) && !world.read(Survivor).downed[player];
    hands.position.copy(camera.position);
    hands.quaternion.slerpQuaternions(camera.quaternion, aim, LAG);
    rim.visible = shining;
    torch.visible = holds(world.read(Progress), 'torch');
    for (const { id, mesh } of missiles) mesh.visible = pack.holding[player] === Pack.fields.holding.is[id];
  };
}
