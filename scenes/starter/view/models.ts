import type { NavGraph } from 'nightloop';
import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshStandardMaterial,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

function part(shape: BufferGeometry, color: string, x = 0, y = 0, z = 0, glow = 0): Mesh {
  const mesh = new Mesh(shape, new MeshStandardMaterial({ color, emissive: color, emissiveIntensity: glow }));
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

const ball = (radius: number, long = 1): BufferGeometry => new SphereGeometry(radius, 16, 12).scale(1, 1, long);
const tail = (curl: number, thick: number): BufferGeometry =>
  new TorusGeometry(curl, thick, 8, 12, Math.PI).rotateY(Math.PI / 2);
const pair = (make: (side: number) => Mesh): Mesh[] => [make(-1), make(1)];

/** Models face +z. */
export const mouse = (): Group =>
  new Group().add(
    part(ball(0.27, 1.3), '#f4efe8', 0, 0.27, -0.08),
    part(ball(0.2, 1.35), '#f4efe8', 0, 0.42, 0.26),
    part(ball(0.05), '#ff7d96', 0, 0.42, 0.54),
    part(tail(0.2, 0.025), '#ff7d96', 0, 0.2, -0.6),
    ...pair((side) => part(ball(0.16, 0.35), '#ff9db0', side * 0.2, 0.64, 0.18)),
    ...pair((side) => part(ball(0.04), '#111111', side * 0.1, 0.54, 0.4)),
  );

export const cat = (): Group =>
  new Group().add(
    part(ball(0.42, 1.4), '#e8701c', 0, 0.48, -0.2),
    part(ball(0.38), '#e8701c', 0, 0.88, 0.36),
    part(ball(0.15), '#fff3e0', 0, 0.8, 0.66),
    part(tail(0.34, 0.08), '#a8440e', 0, 0.62, -1),
    ...pair((side) => part(new ConeGeometry(0.15, 0.34), '#a8440e', side * 0.23, 1.28, 0.3)),
    ...pair((side) => part(ball(0.075), '#8dff3c', side * 0.16, 1.02, 0.64, 2)),
    ...pair((side) => part(ball(0.14, 1.3), '#fff3e0', side * 0.22, 0.12, 0.3)),
  );

export const cheese = (): Group =>
  new Group().add(
    part(new CylinderGeometry(0.36, 0.36, 0.26, 3).scale(0.8, 1, 1), '#ffb000', 0, 0.2, 0, 0.35),
    ...pair((side) => part(ball(0.05), '#c97400', side * 0.08, 0.3, side * 0.07 - 0.02)),
    part(new CylinderGeometry(0.46, 0.38, 0.06), '#f4efe8', 0, 0.03),
  );

/** Draws any plan of one storey: a chequered floor in tiles of about a metre, and its walls. */
export function kitchen(graph: NavGraph): Group {
  const tiles: BufferGeometry[][] = [[], []];
  for (const { x, z, width, depth } of graph.plan.rooms) {
    const [across, down] = [Math.ceil(width), Math.ceil(depth)];
    for (let column = 0; column < across; column++) {
      for (let row = 0; row < down; row++) {
        const tile = new RoundedBoxGeometry(width / across, 0.2, depth / down, 1, 0.04);
        tile.translate(x + ((column + 0.5) * width) / across, -0.1, z + ((row + 0.5) * depth) / down);
        tiles[Math.abs(Math.round(x + z) + column + row) % 2].push(tile);
      }
    }
  }
  const walls = graph
    .walls()
    .map(({ x, z, width, depth }) => new BoxGeometry(width, 0.7, depth).translate(x + width / 2, 0.35, z + depth / 2));
  return new Group().add(
    part(mergeGeometries(tiles[0]), '#7fa6b4'),
    part(mergeGeometries(tiles[1]), '#4f7488'),
    part(mergeGeometries(walls), '#b5613f'),
  );
}
