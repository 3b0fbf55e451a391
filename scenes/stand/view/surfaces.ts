import type { RandomStream } from 'nightloop';
import { paintSurface } from 'nightloop/browser';
import { type Group, Mesh, MeshStandardMaterial, type MeshStandardMaterialParameters } from 'three';

/** Courses of stones, each of its own shade, in dark mortar. */
function stones(
  { between }: RandomStream,
  metres: number,
  rows: number,
  columns: number,
): MeshStandardMaterialParameters {
  return paintSurface({
    metres,
    relief: 3,
    paint(colour, height, size) {
      const [wide, tall] = [size / columns, size / rows];
      const fill = (style: string, relief: string, path: Path2D): void => {
        Object.assign(colour, { fillStyle: style }).fill(path);
        Object.assign(height, { fillStyle: relief }).fill(path);
      };
      fill('#2a332a', '#202020', new Path2D(`M0 0H${size}V${size}H0z`));
      for (let row = 0; row < rows; row++) {
        const shift = between(0, wide);
        for (let left = shift; left < shift + size - 1; left += wide) {
          const stone = new Path2D();
          for (const wrap of [0, -size]) stone.roundRect(left + wrap + 2, row * tall + 2, wide - 4, tall - 4, 7);
          fill(`hsl(${between(60, 170)} 5% ${between(45, 57)}%)`, `hsl(0 0% ${between(55, 75)}%)`, stone);
        }
      }
      for (let count = 0; count < 1500; count++) {
        const speck = new Path2D();
        speck.arc(between(0, size), between(0, size), between(1, count % 30 ? 4 : 22), 0, 7);
        fill(count % 3 ? '#10140c1c' : '#55703a24', '#00000010', speck);
      }
    },
  });
}

function turf({ between }: RandomStream): MeshStandardMaterialParameters {
  return paintSurface({
    metres: 1 / 12,
    paint(colour, height, size) {
      Object.assign(colour, { fillStyle: '#46543a' }).fillRect(0, 0, size, size);
      for (let count = 0; count < 7000; count++) {
        const blade = [between(0, size), between(0, size), between(1, 3), between(3, 9)] as const;
        Object.assign(colour, { fillStyle: `hsl(${between(50, 110)} 25% ${between(20, 38)}%)` }).fillRect(...blade);
        Object.assign(height, { fillStyle: '#aaa' }).fillRect(...blade);
      }
    },
  });
}

/** Textures the level's materials, by their names in the file. */
export function dress(yard: Group, random: RandomStream): Group {
  const finishes: Record<string, MeshStandardMaterialParameters> = {
    masonry: stones(random, 3, 7, 4),
    paving: stones(random, 6, 7, 6),
    earth: turf(random),
    water: { color: '#2c4446', roughness: 0.5 },
  };
  yard.traverse((part) => {
    if (!(part instanceof Mesh && part.material instanceof MeshStandardMaterial)) return;
    part.material.setValues(finishes[part.material.name] ?? {});
    Object.assign(part, { receiveShadow: true, castShadow: !['earth', 'water'].includes(part.material.name) });
  });
  return yard;
}
