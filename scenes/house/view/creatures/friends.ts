import { Player, TAU } from 'nightloop';
import { CanvasTexture, Group, Sprite, SpriteMaterial, SRGBColorSpace, Vector3 } from 'three';
import { Look } from '../../../../components/house/actions';
import { Battery, GAIT, Hider, Mover, Survivor } from '../../../../components/house/player';
import { holds, Progress } from '../../../../components/house/progress';
import { PALETTE } from '../../../../components/house/rules/look';
import { picture, write } from '../craft/brushes';
import { BRASS, EBONY, finish, LEATHER, LINEN, SOOT } from '../craft/finishes';
import { type Model, SIGNS, shaped, spread } from '../craft/model';
import { bindInSight, ease, type Stage } from '../stage';
import type { ItemShapes } from '../things/item-shapes';
import { fitTorch } from '../torch';

const COATS = ['#8a6a3c', '#3c5c7c', '#7c3838', '#4c6c48'] as const;
const FACE = finish('plain', '#d0a888');
const HIP = 0.85;
const BEAM_INTENSITY = 6;

/** From the hip up, facing -z as a camera does. */
function visitor(model: Model, dye: string): void {
  const coat = finish('cloth', dye);
  model.within({ scale: [1, 1, 0.72] }, () =>
    model.lathe(coat, [0.26, -0.4, 0.19, 0, 0.16, 0.18, 0.21, 0.45, 0.2, 0.55, 0.06, 0.62], [0, 0, 0], 12),
  );
  model.lathe(LINEN, [0.08, 0.57, 0.09, 0.61, 0.055, 0.66]);
  model.ball(FACE, [0.085, 0.11, 0.095], [0, 0.74, 0], 10);
  model.ball(LEATHER, [0.095, 0.1, 0.09], [0, 0.74, 0.03]);
  model.lathe(coat, [0.17, 0.78, 0.105, 0.81, 0.1, 0.88, 0, 0.91], [0, 0, 0], 12);
  for (const side of SIGNS) model.ball(SOOT, 0.011, [side * 0.033, 0.75, -0.085], 4);
  spread(4, 0.42, (y) => model.ball(BRASS, 0.012, [0, 0.25 + y, -0.14], 4));
  model.rod(coat, [-0.2, 0.52, 0], [-0.27, 0, -0.03], 0.055, 0.042);
  model.ball(FACE, 0.042, [-0.27, -0.04, -0.03], 6);
  model.rod(coat, [0.2, 0.52, 0], [0.24, 0.27, -0.04], 0.055, 0.05);
  model.rod(coat, [0.24, 0.27, -0.02], [0.2, 0.33, -0.28], 0.05, 0.04);
  model.ball(FACE, 0.042, [0.2, 0.33, -0.3], 6);
}

function nameTag(name: string): Sprite {
  const lettering = picture(256, (pen) =>
    write(pen, PALETTE.paper, name, 0.5, 0.5, Math.min(0.2, 1.6 / name.length), 'Special Elite'),
  );
  const map = Object.assign(new CanvasTexture(lettering), { colorSpace: SRGBColorSpace });
  const tag = new Sprite(new SpriteMaterial({ map, depthTest: false, fog: false, sizeAttenuation: false }));
  tag.scale.setScalar(0.22);
  return tag;
}

/** The other players. Their names show through walls, and the nearest lit torch gets the spare spotlight. */
export function showFriends(stage: Stage, shapes: ItemShapes): void {
  const { view, material, sight } = stage;
  const { world, camera } = view;
  const [look, mover, battery] = [world.read(Look), world.read(Mover), world.read(Battery)];
  const spot = view.lights.spots[1];
  const lens = new Vector3();
  let nearest = Infinity;
  fitTorch(spot);
  Object.assign(spot, { angle: 0.45, penumbra: 0.7, distance: 9 });
  view.warm(nameTag(' '));
  view.onFrame(() => {
    nearest = Infinity;
    spot.intensity = 0;
  });
  bindInSight(stage, [Player], (player) => {
    if (player === view.player) return { object: new Group() };
    const slot = world.read(Player).slot[player];
    const trunk = material.mesh(shaped((model) => visitor(model, COATS[slot % COATS.length])));
    const legShape = shaped((model) => {
      model.rod(SOOT, [0, 0, 0], [0, 0.05 - HIP, 0], 0.075, 0.045);
      model.ball(EBONY, [0.05, 0.05, 0.13], [0, 0.04 - HIP, -0.05], 6);
    });
    const legs = SIGNS.map((side) => material.mesh(legShape).translateX(side * 0.09));
    const torch = material.mesh(shapes.torch, false).rotateY(TAU / 4);
    const flare = material.mesh(
      shaped((model) => model.ball(finish('glow', PALETTE.torch, 12), 0.036, [0, 0.04, -0.135])),
      false,
    );
    const grip = new Group().add(torch, flare).translateX(0.2).translateY(0.31).translateZ(-0.34);
    const figure = new Group().add(trunk.add(grip), ...legs);
    const tag = nameTag(world.read(Progress).names[slot] || `Player ${slot + 1}`);
    const object = new Group().add(figure, tag);
    let [pace, down] = [0, 0];
    return {
      object,
      update({ dt }) {
        const stoop = mover.stoop[player];
        pace = ease(pace, Number(mover.gait[player] !== GAIT.still), 8, dt);
        down = ease(down, world.read(Survivor).downed[player], 5, dt);
        figure.visible = sight.shows(object.position) && !world.has(player, Hider);
        figure.position.y = HIP * (1 - stoop * 0.5) * (1 - down * 0.8);
        figure.rotation.set(down * 1.5, look.yaw[player], 0, 'YXZ');
        trunk.rotation.x = -stoop * 0.6;
        grip.rotation.x = look.pitch[player] + stoop * 0.6;
        legs.forEach((leg, index) =>
          leg.rotation.set(Math.sin((mover.strides[player] + index) * Math.PI) * 0.45 * pace - stoop, 0, 0),
        );
        tag.position.y = figure.position.y + 1.15;
        grip.visible = holds(world.read(Progress), 'torch');
        flare.visible = battery.lit[player] === 1;
        const distance = object.position.distanceTo(camera.position);
        if (!figure.visible || !flare.visible || distance > nearest) return;
        nearest = distance;
        spot.intensity = BEAM_INTENSITY;
        spot.position.copy(grip.localToWorld(lens.set(0, 0, -0.2)));
        spot.target.position.copy(grip.localToWorld(lens.set(0, 0, -2)));
      },
    };
  });
}
