import { lerp } from 'nightloop';
import { Color, MathUtils, NoColorSpace, Quaternion, type SpotLight, type Texture, Vector3 } from 'three';
import { Battery } from '../../../components/house/player';
import { PALETTE } from '../../../components/house/rules/look';
import { SURVIVAL } from '../../../components/house/rules/survival';
import { easing } from '../../common/easing';
import { grey, picture } from './craft/brushes';
import type { Tableau } from './cutscenes/cutscene';
import { showHands } from './hands';
import { onTitle, type Stage } from './stage';
import type { ItemShapes } from './things/item-shapes';

const BEAM = { intensity: 13, distance: 22, angle: 0.72, decay: 0.9, failing: 0.45, bounce: 0.12 } as const;
/** Where the lens is, from the eye. It is off to one side so that shadows show. */
const HAND = new Vector3(0.12, -0.12, -0.2);
/** On the title it is dim, and turned to the stair gate. */
const TITLE = { shine: 0.55, aside: 0.36 } as const;
/** How often in a second it stutters, on a flat battery and on a good one, and how far it dips. */
const STUTTER = { flat: 1.6, good: 0.04, dip: 0.75 } as const;
const FAILING = new Color('#ff9440');
const BRIGHT = new Color(PALETTE.torch);
const NIGHT_LIGHT = { sky: '#7f9ccc', ground: '#46506a', intensity: 0.27 } as const;

/** The rings that a cheap reflector throws. */
export function paintBeam(): Texture {
  const beam = picture(256, (brush) => {
    const rings = brush.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
    const stops = { 0: 225, 0.12: 255, 0.26: 205, 0.36: 118, 0.44: 132, 0.52: 62, 0.78: 34, 1: 0 };
    for (const [at, level] of Object.entries(stops)) rings.addColorStop(Number(at), grey(level));
    brush.fillStyle = rings;
    brush.fillRect(0, 0, 1, 1);
  });
  // Its greys are shares of the light, and no colours.
  return Object.assign(beam, { colorSpace: NoColorSpace });
}

export function fitTorch(spot: SpotLight): void {
  Object.assign(spot, { distance: BEAM.distance, angle: BEAM.angle, decay: BEAM.decay, penumbra: 0.15 });
  spot.color.copy(BRIGHT);
}

function stageBeam(spot: SpotLight, { beam }: Tableau): void {
  spot.position.copy(beam.eye);
  spot.target.position.copy(beam.target);
  spot.intensity = BEAM.intensity * beam.power;
  spot.color.copy(BRIGHT);
}

/** The player's own torch, and the little light that there is without it. */
export function holdTorch(stage: Stage, beam: Texture, shapes: ItemShapes): void {
  const { view } = stage;
  const { camera, world, lights } = view;
  const [spot] = lights.spots;
  const battery = world.read(Battery);
  fitTorch(spot);
  spot.map = beam;
  Object.assign(spot.shadow, { bias: -0.0004, normalBias: 0.004, radius: 2 });
  spot.shadow.camera.near = 0.1;
  lights.sky.color.set(NIGHT_LIGHT.sky);
  lights.sky.groundColor.set(NIGHT_LIGHT.ground);
  lights.sky.intensity = NIGHT_LIGHT.intensity;

  const placeHands = showHands(stage, shapes);
  const aim = new Quaternion();
  const [ahead, bounce] = [new Vector3(), new Vector3()];
  let [shine, stutter, started] = [0, 0, false];
  view.onFrame(({ dt, time }) => {
    const { player } = view;
    const title = onTitle(stage);
    const charge = title ? 1 : battery.charge[player];
    const health = Math.min(1, charge / SURVIVAL.lowBattery);
    const wanted = title ? TITLE.shine : battery.lit[player] * lerp(BEAM.failing, 1, health);
    if (wanted > 0 && view.random.random() < dt * lerp(STUTTER.flat, STUTTER.good, health) && view.mayFlash())
      stutter = 1;
    stutter = MathUtils.damp(stutter, 0, 9, dt);
    shine = started ? MathUtils.damp(shine, wanted, 25, dt) : wanted;
    // The beam trails the eye a little, as a hand does.
    aim.slerp(camera.quaternion, started ? easing(20, dt) : 1);
    started = true;
    spot.position.copy(HAND).applyQuaternion(camera.quaternion).add(camera.position);
    ahead
      .set(title ? TITLE.aside : Math.sin(time * 0.9) * 0.006, Math.sin(time * 1.3) * 0.006 - 0.03, -1)
      .applyQuaternion(aim);
    spot.target.position.copy(spot.position).add(ahead);
    spot.intensity = BEAM.intensity * shine * (1 - stutter * STUTTER.dip);
    spot.color.lerpColors(FAILING, BRIGHT, health);
    lights.glow(
      bounce
        .copy(camera.position)
        .addScaledVector(ahead, 0.7)
        .setY(camera.position.y + 0.1),
      spot.color,
      stage.tableau ? 0 : BEAM.bounce * shine,
      5,
    );

    if (stage.tableau) stageBeam(spot, stage.tableau);
    placeHands(aim, shine);
  });
}
