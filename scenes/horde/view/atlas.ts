import { FloorPlan, type Footprint, type NavGraph, type Point, Position, type ReadWorld } from 'nightloop';
import { Mind, Monster, STATE } from 'nightloop/monsters';
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  Points,
  ShaderMaterial,
  Vector3,
} from 'three';
import { STATE_COLOURS } from './palette';

const FLOOR_VERTEX = /* glsl */ `
  attribute vec4 rectangle;
  attribute float tone;
  uniform vec3 focus;
  varying vec2 vWithin;
  flat varying vec3 vShape;
  void main() {
    vWithin = position.xz * rectangle.zw;
    vShape = vec3(rectangle.zw / 2., tone);
    vec2 ground = rectangle.xy + rectangle.zw / 2. + vWithin;
    gl_Position = projectionMatrix * viewMatrix * vec4(ground.x, focus.y - .2, ground.y, 1.);
  }`;

/** Rooms have a tone above zero and are walled. Doorways come after them with a tone of zero, and cut the gaps. */
const FLOOR_FRAGMENT = /* glsl */ `
  uniform float wall;
  varying vec2 vWithin;
  flat varying vec3 vShape;
  void main() {
    vec2 toEdge = vShape.xy - abs(vWithin);
    float pixel = length(fwidth(vWithin)) * .5;
    float walled = step(.01, vShape.z) * clamp((wall - min(toEdge.x, toEdge.y)) / pixel + .5, 0., 1.) * min(1., wall / pixel);
    gl_FragColor = vec4(mix(vec3(.005, .008, .02) * (wall > 0. ? 1. + vShape.z * .5 : 2.5), vec3(.025, .04, .1), walled), 1.);
  }`;

const DOT_VERTEX = /* glsl */ `
  attribute float x, z, state;
  uniform vec3 focus, stateColours[${STATE_COLOURS.length}];
  uniform float crowding, modelled, pixelsPerRadian, strength;
  varying vec3 vColour;
  void main() {
    gl_Position = projectionMatrix * viewMatrix * vec4(x, focus.y + .8, z, 1.);
    bool calm = int(state) == ${STATE.patrol};
    float wanted = (calm ? 1.5 : 2.2) * clamp(gl_Position.w / 200., .5, 1.) * pixelsPerRadian / gl_Position.w;
    gl_PointSize = max(wanted, calm ? 1.6 : 2.);
    float shown = max(smoothstep(modelled - 2., modelled, distance(vec2(x, z), focus.xz)), strength);
    vColour = stateColours[int(state)] * shown * (calm ? 1.1 : 1.5) * mix(.85, .4, crowding);
    if (shown == 0.) gl_Position.z = 2. * gl_Position.w;
  }`;

const DOT_FRAGMENT = /* glsl */ `
  varying vec3 vColour;
  void main() {
    float far = length(gl_PointCoord - .5) * 2.;
    gl_FragColor = vec4(vColour, smoothstep(1., .3, far) * min(1., length(vColour) * 4.));
  }`;

function floorOf(plan: NavGraph): InstancedBufferGeometry {
  // A mesh is drawn whole, at any height.
  const { rooms, doorways } = plan.plan.mesh ? { rooms: [], doorways: [] } : plan.plan;
  const rectangles = new Float32Array((rooms.length + doorways.length) * 4);
  const tones = new Float32Array(rooms.length + doorways.length);
  rooms.forEach(({ x, z, width, depth }, room) => {
    rectangles.set([x, z, width, depth], room * 4);
    tones[room] = 0.1 + ((room * 0.618) % 0.9);
  });
  doorways.forEach((_, doorway) => {
    const { x, z, axis, width } = plan.opening(doorway);
    const [sizeX, sizeZ] = axis === 'x' ? [0.6, width] : [width, 0.6];
    rectangles.set([x - sizeX / 2, z - sizeZ / 2, sizeX, sizeZ], (rooms.length + doorway) * 4);
  });
  const quad = new PlaneGeometry().rotateX(-Math.PI / 2);
  const geometry = new InstancedBufferGeometry()
    .setIndex(quad.index)
    .setAttribute('position', quad.getAttribute('position'));
  return geometry
    .setAttribute('rectangle', new InstancedBufferAttribute(rectangles, 4))
    .setAttribute('tone', new InstancedBufferAttribute(tones, 1));
}

export function boundsOf({ plan: { rooms } }: NavGraph): Footprint {
  const x = rooms.reduce((least, room) => Math.min(least, room.x), Infinity);
  const z = rooms.reduce((least, room) => Math.min(least, room.z), Infinity);
  const width = rooms.reduce((most, room) => Math.max(most, room.x + room.width - x), 0);
  return { x, z, width, depth: rooms.reduce((most, room) => Math.max(most, room.z + room.depth - z), 0) };
}

/** The whole plan and the whole horde, in two draw calls. The dots are the world's own columns, uploaded as they are. */
export class Atlas {
  readonly group = new Group();
  readonly #floor: InstancedBufferGeometry;
  readonly #dots = new BufferGeometry();
  readonly #columns: BufferAttribute[] = [];
  readonly #uniforms = {
    focus: { value: new Vector3() },
    stateColours: { value: STATE_COLOURS },
    wall: { value: 0.22 },
    modelled: { value: 0 },
    /** Up to 1 for the largest hordes, whose dots are dimmed so that they do not bloom into one. */
    crowding: { value: 0 },
    pixelsPerRadian: { value: 1 },
    strength: { value: 0 },
  };

  constructor(private readonly world: ReadWorld) {
    const uniforms = this.#uniforms;
    this.#floor = floorOf(world.read(FloorPlan));
    // A grid map's rooms have no walls between them.
    if (world.read(FloorPlan).plan.wall === 0) uniforms.wall.value = 0;
    const monsters = world.query(Monster);
    uniforms.crowding.value = Math.min(1, monsters.length / 30_000);
    const { x, z } = world.read(Position);
    // Set-up spawns the monsters in one run of ids, and none ever dies.
    for (const [name, column] of Object.entries({ x, z, state: world.read(Mind).state })) {
      if (!(column instanceof Float32Array || column instanceof Uint8Array))
        throw new Error(`${name} is not a column.`);
      const attribute = new BufferAttribute(column.subarray(monsters[0], monsters[0] + monsters.length), 1);
      this.#columns.push(attribute.setUsage(DynamicDrawUsage));
      this.#dots.setAttribute(name, attribute);
    }
    const flat = { uniforms, depthWrite: false, depthTest: false };
    const floor = new Mesh(
      this.#floor,
      new ShaderMaterial({ ...flat, vertexShader: FLOOR_VERTEX, fragmentShader: FLOOR_FRAGMENT }),
    );
    const dots = new Points(
      this.#dots,
      new ShaderMaterial({ ...flat, transparent: true, vertexShader: DOT_VERTEX, fragmentShader: DOT_FRAGMENT }),
    );
    dots.name = 'horde';
    floor.renderOrder = -1;
    floor.frustumCulled = dots.frustumCulled = false;
    this.group.add(floor, dots);
  }

  /** Dots within `modelled` metres of the focus give way to models, until `strength` reaches 1. */
  update(shown: boolean, focus: Point, modelled: number, strength: number, pixelsPerRadian: number): void {
    const uniforms = this.#uniforms;
    this.#floor.instanceCount = shown ? this.#floor.getAttribute('tone').count : 0;
    this.#dots.setDrawRange(0, shown ? this.world.query(Monster).length : 0);
    if (!shown) return;
    for (const column of this.#columns) column.needsUpdate = true;
    uniforms.focus.value.copy(focus);
    uniforms.modelled.value = modelled;
    uniforms.strength.value = strength;
    uniforms.pixelsPerRadian.value = pixelsPerRadian;
  }
}
