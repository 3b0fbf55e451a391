import { clamp, lerp, type RandomStream, smoothstep } from 'nightloop';
import { paintSurface, type View } from 'nightloop/browser';
import { Color, type Group, Mesh, MeshStandardMaterial, type MeshStandardMaterialParameters, Vector3 } from 'three';
import { RULES } from '../../../components/stand/rules';
import { Dead, Night } from '../../../components/stand/state';
import { BRAZIERS } from '../../../components/stand/yard';

/** The camera draws back and lowers its gaze as the field fills. */
const CAMERA = {
  fov: 38,
  near: { back: 34, pitch: 0.8, ahead: 4 },
  far: { back: 50, pitch: 0.58, ahead: 12 },
} as const;
const MOON = { colour: new Color('#a8cdff'), sky: new Color('#5a86b8'), from: new Vector3(-38, 52, 22) };
const DAWN = { colour: new Color('#ffc488'), sky: new Color('#ffd0b0'), from: new Vector3(60, 24, -10) };
const SHADOW_METRES = 42;

/** Courses of stones, each of its own shade, in dark mortar. */
function stones(random: RandomStream, metres: number, rows: number, columns: number): MeshStandardMaterialParameters {
  return paintSurface({
    metres,
    relief: 3,
    paint(colour, height, size) {
      const [wide, tall] = [size / columns, size / rows];
      const fill = (style: string, relief: string, path: Path2D): void => {
        Object.assign(colour, { fillStyle: style }).fill(path);
        Object.assign(height, { fillStyle: relief }).fill(path);
      };
      fill('#2a2d2c', '#202020', new Path2D(`M0 0H${size}V${size}H0z`));
      for (let row = 0; row < rows; row++) {
        const shift = random.random() * wide;
        for (let column = 0; column < columns; column++) {
          const stone = new Path2D();
          for (const wrap of [0, -size])
            stone.roundRect(column * wide + shift + wrap + 2, row * tall + 2, wide - 4, tall - 4, 7);
          fill(
            `hsl(${random.between(60, 170)} 5% ${random.between(45, 57)}%)`,
            `hsl(0 0% ${random.between(55, 75)}%)`,
            stone,
          );
        }
      }
      for (let count = 0; count < 1500; count++) {
        const speck = new Path2D();
        speck.arc(random.random() * size, random.random() * size, random.between(1, count % 30 ? 4 : 22), 0, 7);
        fill(count % 3 ? '#10140c1c' : '#55703a24', '#00000010', speck);
      }
    },
  });
}

function turf(random: RandomStream): MeshStandardMaterialParameters {
  return paintSurface({
    paint(colour, height, size) {
      Object.assign(colour, { fillStyle: '#46543a' }).fillRect(0, 0, size, size);
      for (let count = 0; count < 7000; count++) {
        const blade = [
          random.random() * size,
          random.random() * size,
          random.between(1, 3),
          random.between(3, 9),
        ] as const;
        Object.assign(colour, { fillStyle: `hsl(${random.between(50, 110)} 25% ${random.between(20, 38)}%)` }).fillRect(
          ...blade,
        );
        Object.assign(height, { fillStyle: '#aaa' }).fillRect(...blade);
      }
    },
    metres: 1 / 12,
  });
}

/** Textures the level's materials, by their names in the file. */
export function dress(yard: Group, random: RandomStream): Group {
  const finishes: Record<string, MeshStandardMaterialParameters> = {
    masonry: stones(random, 3, 7, 4),
    paving: stones(random, 6, 7, 6),
    earth: turf(random),
    water: { color: '#23404c', roughness: 0.35 },
  };
  yard.traverse((part) => {
    if (!(part instanceof Mesh && part.material instanceof MeshStandardMaterial)) return;
    part.material.setValues(finishes[part.material.name] ?? {});
    Object.assign(part, { receiveShadow: true, castShadow: !['earth', 'water'].includes(part.material.name) });
  });
  return yard;
}

/** The camera and the lights. */
export function setStage(view: View): void {
  const { world, camera, lights } = view;
  const [bearer, focus] = [new Vector3(), new Vector3()];
  const fullness = (): number => clamp(Math.log(1 + world.query(Dead).length / 250) / 4, 0, 1);
  let drawnBack = fullness();
  Object.assign(camera, { fov: CAMERA.fov, near: 2, far: 300 }).updateProjectionMatrix();
  const shadow = { left: -SHADOW_METRES, right: SHADOW_METRES, top: SHADOW_METRES, bottom: -SHADOW_METRES, far: 160 };
  Object.assign(lights.sun.shadow.camera, shadow).updateProjectionMatrix();
  lights.sun.shadow.normalBias = 0.08;

  view.onFrame(({ dt, time }) => {
    const { phase, left } = world.read(Night);
    view.positionOf(view.player, bearer);
    if (phase !== 'dawn') drawnBack = lerp(drawnBack, fullness(), 1 - Math.exp(-dt * 0.8));
    const { near, far } = CAMERA;
    const back = lerp(near.back, far.back, drawnBack) * Math.max(1, Math.sqrt(1.1 / camera.aspect));
    const pitch = lerp(near.pitch, far.pitch, drawnBack);
    focus.set(bearer.x, bearer.y, bearer.z - lerp(near.ahead, far.ahead, drawnBack));
    camera.position.set(focus.x, focus.y + Math.sin(pitch) * back, focus.z + Math.cos(pitch) * back);
    camera.lookAt(focus);

    const day = phase === 'dawn' ? smoothstep(1.5 * (1 - left / RULES.night.dawnSeconds)) : 0;
    lights.sky.color.lerpColors(MOON.sky, DAWN.sky, day);
    lights.sky.intensity = 0.55 + day * 0.4;
    lights.sun.color.lerpColors(MOON.colour, DAWN.colour, day);
    lights.sun.intensity = 2 + day * 4;
    lights.sun.target.position.set(0, 0, -6);
    lights.sun.position.lerpVectors(MOON.from, DAWN.from, day);

    const waver = (seed: number): number =>
      view.settings.peek().flashing ? 1 + 0.07 * Math.sin(time * 9 + seed * 2) : 1;
    lights.glow(
      { ...bearer, y: bearer.y + 5.5, z: bearer.z - 1.5 },
      '#ffc470',
      world.outcome === 'lost' ? 10 : 190 * waver(0),
      20,
    );
    BRAZIERS.forEach(({ place, properties }, index) => {
      lights.glow({ ...place, y: place.y + 3.5 }, '#ffa040', Number(properties.light) * waver(index), 22);
    });
  });
}
