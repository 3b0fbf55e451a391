import { FloorPlan, type NavGraph, type Point } from 'nightloop';
import type { Frame, View } from 'nightloop/browser';
import type { Level } from 'nightloop/levels';
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Group,
  type Material,
  MathUtils,
  Mesh,
  MeshDepthMaterial,
  Vector4,
} from 'three';
import { Doors } from './doors';
import { paintedMaterial } from './paint';

const STONE = { floor: new Color('#8b8478'), wall: new Color('#a3a9bd') } as const;
/** What is this far over the player's feet is cut away round the line of sight, while something hides the player. */
const CUTAWAY = { above: 1.7, radius: 7, rate: 6 } as const;

/** Makes a material leave out fragments for which `test` holds. It sees `vWorld`, and `focus` with the cutaway's radius. */
function cutAway<Cut extends Material>(material: Cut, focus: Vector4, test: string): Cut {
  const compile = material.onBeforeCompile;
  material.customProgramCacheKey = () => test;
  material.onBeforeCompile = (shader, renderer) => {
    compile(shader, renderer);
    shader.uniforms.focus = { value: focus };
    shader.vertexShader = `varying vec3 vWorld;\n${shader.vertexShader}`.replace(
      'void main() {',
      'void main() { vWorld = position;',
    );
    shader.fragmentShader = `varying vec3 vWorld; uniform vec4 focus;\n${shader.fragmentShader}`.replace(
      'void main() {',
      `void main() { if (vWorld.y > focus.y + ${CUTAWAY.above} && ${test}) discard;`,
    );
  };
  return material;
}

/** Floors are warmer than walls, so that the way reads from above. */
function stoneOf({ positions, indices }: Level['solid']): BufferGeometry {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1))
    .toNonIndexed();
  geometry.computeVertexNormals();
  const normals = geometry.getAttribute('normal');
  const colours = new BufferAttribute(new Float32Array(normals.count * 3), 3);
  for (let vertex = 0; vertex < normals.count; vertex++) {
    const { r, g, b } = normals.getY(vertex) > Math.SQRT1_2 ? STONE.floor : STONE.wall;
    colours.setXYZ(vertex, r, g, b);
  }
  return geometry.setAttribute('color', colours);
}

/** A mesh level, as its own triangles in weathered stone. */
export class Terrain {
  readonly group = new Group();
  readonly #plan: NavGraph;
  readonly #doors: Doors;
  readonly #focus = new Vector4();

  constructor(
    private readonly view: View,
    solid: Level['solid'],
  ) {
    this.#plan = view.world.read(FloorPlan);
    const nearSightLine = 'length(cross(vWorld - focus.xyz, normalize(cameraPosition - focus.xyz))) < focus.w';
    const stone = new Mesh(stoneOf(solid), cutAway(paintedMaterial(true), this.#focus, nearSightLine));
    // The lantern shines from over the player's head, which may be above a ceiling.
    stone.customDepthMaterial = cutAway(new MeshDepthMaterial(), this.#focus, 'true');
    stone.castShadow = stone.receiveShadow = true;
    this.#doors = new Doors(this.#plan);
    this.#doors.show([...this.#plan.plan.doorways.keys()]);
    this.group.add(stone, this.#doors.group);
  }

  update({ x, y, z }: Point, { dt }: Frame): void {
    const wanted = this.#plan.sees({ x, y: y + 1, z }, this.view.camera.position) ? 0 : CUTAWAY.radius;
    this.#focus.set(x, y, z, dt === 0 ? wanted : MathUtils.damp(this.#focus.w, wanted, CUTAWAY.rate, dt));
    this.#doors.swing(dt);
  }
}
