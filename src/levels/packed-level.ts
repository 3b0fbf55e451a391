import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { InputError } from '../errors';
import type { BakedMesh, TriangleMesh } from '../nav/baked-mesh';
import { planOfMesh } from '../nav/mesh-plan';
import { checkPlan, type Plan } from '../nav/plan';
import { base64Of, bytesOfBase64 } from './base64';
import { isBaked, type Level, type LevelData, type LevelObject, type LevelPicture } from './level';
import { kindOfJson, kindOfText, notALevel } from './level-kind';
import { solidOfPlan } from './plan-solid';
import { causeOf, shaped } from './source-file';
import { parseGridMap } from './tiles/moving-ai';

const VERSION = 1;

const number = v.number();
const point = v.object({ x: number, y: number, z: number });
const LevelObjects: v.GenericSchema<LevelObject[]> = v.array(
  v.object({
    ...{ name: v.string(), type: v.string(), place: point, heading: v.object({ x: number, z: number }) },
    shape: v.variant('kind', [
      v.object({ kind: v.literal('point') }),
      v.object({ kind: v.picklist(['box', 'ellipse']), centre: point, width: number, depth: number, height: number }),
      v.object({ kind: v.picklist(['polygon', 'polyline']), points: v.array(point) }),
    ]),
    properties: v.record(v.string(), v.unknown()),
  }),
);
const files = v.array(v.object({ path: v.string(), transparent: v.optional(v.string()) }));
const door = v.picklist(['open', 'shut', 'locked']);
const Packed = v.object({
  nightloopLevel: v.literal(VERSION),
  plan: v.optional(v.unknown()),
  mesh: v.optional(
    v.object({
      polygons: v.array(v.array(number)),
      solid: v.object({ positions: v.string(), indices: v.string() }),
      links: v.array(v.object({ from: point, to: point, oneWay: v.optional(v.boolean()) })),
      doors: v.array(v.object({ id: v.optional(v.string()), from: point, to: point, height: number, door })),
      ...{ radius: number, height: number, step: number },
    }),
  ),
  objects: LevelObjects,
  picture: v.optional(
    v.variant('kind', [
      v.object({ kind: v.literal('model'), files, scale: number }),
      v.object({ kind: v.literal('tiles'), files, tiles: v.string() }),
    ]),
  ),
});

/** A level as text that needs no reader and no baking: what a build, a save and a recording carry. */
export function packLevel({ floor, objects, picture }: LevelData): string {
  const packedSolid = ({ positions, indices }: TriangleMesh): object => ({
    positions: base64Of(positions),
    indices: base64Of(indices),
  });
  return JSON.stringify({
    nightloopLevel: VERSION,
    ...(isBaked(floor) ? { mesh: { ...floor, solid: packedSolid(floor.solid) } } : { plan: floor }),
    objects,
    picture:
      picture?.kind === 'tiles'
        ? { ...picture, tiles: base64Of(deflateSync(new Uint8Array(picture.tiles.buffer))) }
        : picture,
  });
}

function unpackedSolid(packed: { positions: string; indices: string }): TriangleMesh {
  const positions = new Float32Array(bytesOfBase64(packed.positions).buffer);
  const indices = new Uint32Array(bytesOfBase64(packed.indices).buffer);
  if (indices.some((vertex) => vertex * 3 >= positions.length)) throw new Error('a triangle lacks a vertex');
  return { positions, indices };
}

/** `urls` are those of the picture's files, in their order. */
export function unpackLevel(json: unknown, urls: readonly (string | undefined)[] = []): LevelData {
  try {
    const { plan, mesh, objects, picture: packed } = shaped('its data', Packed, json);
    const floor: Plan | BakedMesh = mesh ? { ...mesh, solid: unpackedSolid(mesh.solid) } : checkPlan(plan);
    if (!packed) return { floor, objects };
    const located = packed.files.map((file, at) => ({ ...file, url: urls[at] }));
    const picture: LevelPicture =
      packed.kind === 'model'
        ? { ...packed, files: located }
        : {
            kind: 'tiles',
            files: located,
            tiles: new Float32Array(inflateSync(bytesOfBase64(packed.tiles)).slice().buffer),
          };
    return { floor, objects, picture };
  } catch (error) {
    throw new InputError(`The baked level is damaged, or from a later release: ${causeOf(error)}.`);
  }
}

function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** Each part is made when it is first asked for, so that a module that imports a level loads at once. */
export function levelOf(read: () => LevelData): Level {
  const data = once(read);
  const plan = once(({ floor } = data()) => (isBaked(floor) ? planOfMesh(floor) : floor));
  const solid = once(({ floor } = data()) => (isBaked(floor) ? floor.solid : solidOfPlan(floor)));
  return {
    get plan() {
      return plan();
    },
    get objects() {
      return data().objects;
    },
    get solid() {
      return solid();
    },
    get picture() {
      return data().picture;
    },
  };
}

function dataOfText(text: string, urls: readonly (string | undefined)[]): LevelData {
  const body = text.trim();
  let kind = kindOfText(body);
  let json: unknown;
  try {
    if (kind === 'json') json = JSON.parse(body);
  } catch (error) {
    throw new InputError(`The plan is not valid JSON: ${causeOf(error)}`);
  }
  if (kind === 'json') kind = kindOfJson(json) ?? 'plan';
  if (kind === 'packed') return unpackLevel(json, urls);
  if (kind === 'plan') return { floor: checkPlan(json), objects: [] };
  if (kind === 'grid' || body === '') return { floor: parseGridMap(text), objects: [] };
  if (kind === undefined) throw notALevel('The text');
  throw new InputError(
    'This kind of level has to be read first: by readLevel, by an import that ends in "?level", or by levelOption.',
  );
}

/**
 * The level in the value of a `levelOption`, in a plan's JSON or in a Moving AI `.map`. Nothing is read until a part
 * of it is used; any other text then throws an `InputError`. `urls` is for builds, which know where its pictures are.
 * @example
 * for (const object of parseLevel(options.map).objects) console.log(object.name);
 */
export function parseLevel(text: string, urls: readonly (string | undefined)[] = []): Level {
  return levelOf(() => dataOfText(text, urls));
}

/**
 * The plan in a plan's JSON, a Moving AI `.map` or the value of a `levelOption`. Other text throws an `InputError`.
 * @example
 * FloorPlan.from(({ read }) => parsePlan(read(Options).map));
 */
export function parsePlan(text: string): Plan {
  return parseLevel(text).plan;
}
