import { lerp, type Point } from 'nightloop';
import type { Frame, View } from 'nightloop/browser';
import { Color, type Group, MathUtils, type MeshBasicMaterial, type SpotLight } from 'three';
import { Beats, type Cue, type Lamp } from '../../../../components/greasepaint/beats';
import { RULES } from '../../../../components/greasepaint/rules';
import { ANCHORS } from '../../../../components/greasepaint/seat';
import { easing } from '../../../common/easing';
import type { Prompter } from '../prompter';
import type { Audience } from './audience';
import type { Beam } from './beam';

export interface TentAssets {
  readonly top: Group;
  readonly bulb: MeshBasicMaterial;
  readonly audience: Audience;
  readonly beam: Beam;
}

/** The lamp that the tent is built with. */
export const LAMP = {
  lampBrightness: 420,
  color: '#ffe9c4',
  /** The radius of its pool on the clown, and of the pool's hard core, in metres. */
  pool: 2.7,
  core: 2.1,
};

const AIM_HEIGHT = 0.9;
const BULBS = { cold: new Color('#ffb860'), hot: new Color('#ff4a26'), glow: 9 };
const HOUSE_LIGHTS = [-1, 1].map((side) => ({ x: side * 5.6, y: 3.9, z: -4 }));
/** How fast the lamp follows a cue, a second. The gentle rate is for when it may not flash. */
const LAMP_RATE = { snap: 16, settle: 5, gentle: 1.5 };
const WARMING_RATE = 2;
const UPROAR_SECONDS = 2;

/** Hangs and focuses the lamp, and reads the rig back from it. */
function hangLamp(lamp: SpotLight, { lampBrightness, color, pool, core }: typeof LAMP): Lamp {
  lamp.position.set(...ANCHORS.lamp);
  lamp.target.position.set(0, AIM_HEIGHT, 0);
  const reach = lamp.position.distanceTo(lamp.target.position);
  lamp.color.set(color);
  lamp.intensity = lampBrightness;
  lamp.angle = Math.atan(pool / reach);
  lamp.penumbra = 1 - Math.atan(core / reach) / lamp.angle;
  return {
    intensity: lamp.intensity,
    angle: lamp.angle,
    inner: 1 - lamp.penumbra,
    color: `#${lamp.color.getHexString()}`,
  };
}

/** The big top and its lights. It writes the lamp that it builds into `Beats.RIG`, which every beat hands back to. */
export class Tent {
  #wanted: Lamp;
  #rate = LAMP_RATE.snap;
  #warmth = 0;
  #uproar = 0;
  readonly #colour = new Color();

  constructor(
    private readonly view: View,
    private readonly prompter: Prompter,
    private readonly assets: TentAssets,
    tuning = LAMP,
  ) {
    const { sky, spots } = view.lights;
    const [lamp, footlight] = spots;
    this.#wanted = Object.assign(Beats.RIG, hangLamp(lamp, tuning));
    view.root.add(assets.top, assets.audience.group, assets.beam.group);
    // Low and close, it throws the clown's shadow up the curtain at three times its size.
    Object.assign(footlight, { intensity: 4.2, angle: 0.62, penumbra: 0.55, decay: 0.6 });
    footlight.color.set('#ffd2a0');
    footlight.position.set(0.35, 0.35, 3.7);
    footlight.target.position.set(0, 3.3, -6);
    sky.color.set('#6f7fb8');
    sky.groundColor.set('#7a4028');
    sky.intensity = 0.95;
    view.onFrame((frame) => this.#update(frame));
  }

  setLamp(cue: NonNullable<Cue['lamp']>): void {
    const rig = Beats.RIG;
    if (cue === 'rig') {
      this.#wanted = rig;
      this.#rate = Math.min(this.#rate, LAMP_RATE.settle);
      return;
    }
    const { gain, spread = 1, color = rig.color } = cue;
    this.#wanted = { ...rig, intensity: rig.intensity * gain, angle: rig.angle * spread, color };
    this.#rate = this.view.mayFlash() ? LAMP_RATE.snap : LAMP_RATE.gentle;
  }

  /** The lamp follows a clown that comes at you. */
  aimAt({ z }: Point): void {
    this.view.lights.spots[0].target.position.set(0, AIM_HEIGHT + Math.max(0, z) * 0.2, Math.max(0, z));
  }

  rouseHouse(): void {
    this.#uproar = UPROAR_SECONDS;
  }

  #update({ dt, time }: Frame): void {
    const { lights } = this.view;
    const { audience, beam, bulb } = this.assets;
    const [lamp] = lights.spots;
    const ease = easing(this.#rate, dt);
    lamp.intensity = lerp(lamp.intensity, this.#wanted.intensity, ease);
    lamp.angle = lerp(lamp.angle, this.#wanted.angle, ease);
    lamp.color.lerp(this.#colour.set(this.#wanted.color), ease);
    beam.follow(lamp, lamp.intensity / Beats.RIG.intensity, time);

    const warmth = this.prompter.staged.heat / RULES.heatLimit;
    this.#warmth = time > 0 ? MathUtils.damp(this.#warmth, warmth, WARMING_RATE, dt) : warmth;
    this.#uproar = Math.max(0, this.#uproar - dt);
    audience.update(time, this.#warmth, Math.min(1, this.#uproar));
    this.#colour.lerpColors(BULBS.cold, BULBS.hot, this.#warmth);
    bulb.color.copy(this.#colour).multiplyScalar(BULBS.glow);
    for (const at of HOUSE_LIGHTS) lights.glow(at, this.#colour, 17, 12);
  }
}
