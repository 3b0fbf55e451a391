import { lerp, smoothstep } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import { CircleGeometry, Color, Group, Mesh, MeshBasicMaterial, type MeshStandardMaterial, type Texture } from 'three';
import { Gauges, Still } from '../../../../components/ketyl/still';
import { STILL } from '../../../../components/ketyl/tuning';
import { Figures, lit } from '../figures';
import type { Frame } from '../frame';
import { plateTexture } from '../textures';
import { PLATE_LOOKS } from './looks';

/**
 * Seen from above, a plate would hide all those under it. So in play each is drawn wider than the one it bears, by
 * `flare` of its true size. The first one down keeps `first` of its light, and each after that `fade` of the last.
 */
const BELOW = { flare: 0.58, first: 0.7, fade: 0.65, most: 4 } as const;
/** As the camera stands off for a climb, the still takes its true shape, and the next plate comes down from so high. */
const CLIMB = { seconds: 0.6, from: 45 } as const;
const TIE_RODS = 8;

/** From the rim of a plate to the plate under it. */
function tieRods(model: MeshBuilder): void {
  const out = STILL.radius + 0.5;
  model.within({ turn: Math.PI / TIE_RODS }, () =>
    model.radial(TIE_RODS, () => model.rod(lit('#a09880', 0.2), [out, -STILL.plateGap, 0], [out, -0.8, 0], 0.22)),
  );
}

/** The rim of the plate in play, and the plates that have been climbed, each in its own look. */
export class Column {
  readonly textures: readonly Texture[] = PLATE_LOOKS.map(({ surface }) => plateTexture(surface));
  readonly group = new Group();
  readonly batches: readonly Figures[];
  readonly #rims: readonly Figures[];
  readonly #rods: Figures;
  readonly #discs: readonly Mesh<CircleGeometry, MeshBasicMaterial>[];
  readonly #shade = new Color();

  constructor(material: MeshStandardMaterial) {
    const disc = new CircleGeometry(STILL.radius, 48).rotateX(-Math.PI / 2);
    this.#rims = PLATE_LOOKS.map(({ rim, glass }) => {
      const edged = (model: MeshBuilder): void => {
        rim(model);
        model.torus(lit(glass, 0.8), STILL.radius + 0.1, 0.07, [0, 0.32, 0], 96);
      };
      return new Figures(edged, material);
    });
    this.#rods = new Figures(tieRods, material);
    this.#discs = this.textures.map((map) => new Mesh(disc, new MeshBasicMaterial({ map })));
    this.batches = [...this.#rims, this.#rods];
    this.group.add(...this.#discs);
  }

  /** `steady` is for a player who has turned motion off, whose camera never stands off. */
  draw({ world, seconds }: Frame, gloom: number, steady: boolean): void {
    const climbing = world.read(Still).phase === 'ascending' && !steady;
    const climb = climbing ? smoothstep(Math.min(1, world.read(Gauges).phaseSeconds / CLIMB.seconds)) : 0;
    for (const [index, disc] of this.#discs.entries()) {
      const down = world.level - 1 - index;
      disc.visible = (down > 0 && down <= BELOW.most) || (down === -1 && climbing);
      if (down !== 0 && !disc.visible) continue;
      const at = { x: 0, y: -down * STILL.plateGap + (down < 0 ? (1 - climb) * CLIMB.from : 0), z: 0 };
      const size = 1 + Math.max(0, down) * BELOW.flare * (1 - climb);
      this.#shade.setScalar(down <= 0 ? 1 : lerp(BELOW.first * BELOW.fade ** (down - 1), 1, climb));
      this.#rims[index].drawShaded(at, size, this.#shade, seconds * 5);
      if (index > 0 && (down === 0 || climbing)) this.#rods.draw(at);
      disc.position.copy(at);
      disc.scale.setScalar(size);
      disc.material.color.copy(this.#shade).multiplyScalar(0.8 * (1 - 0.6 * gloom));
    }
  }
}
