import { Color, Group, type Ray, type Texture } from 'three';
import { Position } from '../../ecs/builtin';
import type { QueryTerm } from '../../ecs/component';
import { type Entity, NO_ENTITY } from '../../ecs/fields';
import type { LiveWorld } from '../../loop/world';
import { clamp } from '../../math/scalar';
import type { Viewpoint } from '../render/kit';
import { type CrowdOptions, checkCrowdOptions } from './api';
import { type BakedModel, bakers, type DetailLevel } from './baked-model';
import { BANDS, Culler } from './culler';
import { type DetailPlan, offstageLevel, planDetail } from './detail-budget';
import { FarField } from './far-field';
import { Figures, MOST_REMAINS } from './figures';
import { InstanceBatch } from './instance-batch';
import { FAR_LAYOUT, NEAR_LAYOUT, Near } from './layout';
import { CrowdMaterials } from './material';
import { distanceToFigure } from './pick';
import { Roster } from './roster';

const DEFAULTS = { shadowDistance: 40, triangles: 1_500_000 } as const;
/** The game is asked about so many figures of a level in a frame. More take turns, at most so many frames apart. */
const ASKED = { figures: 500, frames: 8 } as const;
/** A frame sorts figures by depth only this much further out than the last frame had triangles for. */
const REACH_GROWTH = 1.15;

/** Draws one model for every match of a query. */
export class CrowdRenderer {
  readonly group = new Group();
  readonly #model: BakedModel;
  readonly #figures: Figures;
  readonly #roster: Roster;
  readonly #culler = new Culler();
  readonly #levels: readonly InstanceBatch[];
  readonly #offstage: InstanceBatch;
  readonly #far: FarField;
  readonly #remains = new Uint32Array(MOST_REMAINS);
  #reach = 1;
  /** False while taking in those who were already there, after a load or a rewind. */
  #joinersAreNew: boolean;

  constructor(
    private readonly world: LiveWorld,
    query: readonly QueryTerm[],
    private readonly options: CrowdOptions,
  ) {
    checkCrowdOptions(options);
    const bake = bakers.get(options.model.scene);
    if (!bake) throw new Error('A crowd\'s "model" is what loader.model() resolves to.');
    this.#model = bake(options.hide ?? []);
    this.#joinersAreNew = world.tick === 0;
    this.#figures = new Figures(world.store, this.#model.atlas, options);
    this.#roster = new Roster(world, [...query, Position], {
      joins: (entity) => {
        if (options.only && !options.only(entity)) return false;
        this.#figures.add(entity, this.#joinersAreNew);
        return true;
      },
      despawned: (entity) => this.#figures.leaveRemains(entity),
    });

    const materials = new CrowdMaterials(this.#model, new Color(options.flash), options.lastClip !== undefined);
    const nearBatch = ({ parts }: DetailLevel): InstanceBatch =>
      new InstanceBatch(parts, NEAR_LAYOUT, (part) => ({
        body: materials.of(part, 'near'),
        shadow: materials.of(part, 'shadow'),
      }));
    this.#levels = this.#model.levels.map(nearBatch);
    this.#offstage = nearBatch(offstageLevel(this.#model));
    const far = new InstanceBatch(this.#model.far.parts, FAR_LAYOUT, (part) => ({ body: materials.of(part, 'far') }));
    this.#far = new FarField(this.#figures, far);
    this.group.name = 'crowd';
    this.group.add(...[...this.#levels, this.#offstage, far].flatMap(({ meshes }) => meshes));
  }

  /** What it holds on the GPU besides what `group` shows. */
  get texture(): Texture {
    return this.#model.atlas.texture;
  }

  flash(entity: Entity): void {
    if (!this.#roster.has(entity) && this.world.alive(entity)) this.#sync();
    if (this.#roster.has(entity)) this.#figures.flash(entity);
  }

  /** Call before the last tick of a frame. */
  remember(): void {
    // First, since those despawned in the frame's earlier ticks are about to lose their past.
    this.#sync();
    const { members } = this.#roster;
    if (members.length > 0) this.#figures.placement.remember(members[0], members[members.length - 1] + 1);
  }

  restored(): void {
    this.#roster.forget();
    this.#far.clear();
    this.#figures.remains.length = 0;
    this.#joinersAreNew = this.world.tick === 0;
  }

  update(seconds: number, alpha: number, viewpoint: Viewpoint): void {
    this.#sync();
    this.#figures.beginFrame(seconds * this.world.timeScale, alpha);
    const expected = Math.min(1, this.#reach * REACH_GROWTH + 0.01);
    let plan = this.#plan(viewpoint, expected);
    // There are triangles to spare, as after a cut to another camera.
    if (plan.reach === expected && expected < 1) plan = this.#plan(viewpoint, 1);
    this.#reach = plan.reach;
    this.#fill(plan);
  }

  /** The living figure that a ray meets first, among those near enough to have a shape. */
  pick(ray: Ray): { entity: Entity; distance: number } {
    const { near, nearCount } = this.#culler;
    const instance = new Float32Array(Near.floats);
    let best = { entity: NO_ENTITY, distance: Infinity };
    for (const entity of near.subarray(0, nearCount)) {
      if (!this.#roster.has(entity)) continue;
      this.#figures.write(Uint32Array.of(entity), 1, instance);
      const distance = distanceToFigure(ray, this.#model, instance);
      if (distance < best.distance) best = { entity, distance };
    }
    return best;
  }

  #sync(): void {
    this.#roster.sync();
    this.#joinersAreNew = true;
  }

  #plan({ camera, pixels, shadowPasses }: Viewpoint, culledReach: number): DetailPlan {
    const { atlas, levels } = this.#model;
    const { within, shadowDistance = DEFAULTS.shadowDistance, triangles = DEFAULTS.triangles } = this.options;
    const { placement, remains, appearance } = this.#figures;
    const { members } = this.#roster;
    const pixelsAtOneMetre = (atlas.size * camera.projectionMatrix.elements[5] * pixels) / 2;
    const nearDepth = (pixelsAtOneMetre / levels[levels.length - 1].pixels) * culledReach;
    const shadowDepth = shadowPasses > 0 ? shadowDistance : 0;
    const settings = { camera, radius: atlas.radius, nearDepth, shadowDepth, within };
    const culler = this.#culler;
    this.#remains.set(remains);
    culler.begin(members.length + remains.length);
    culler.add(members, placement.position.now, appearance.scale, settings);
    culler.add(this.#remains.subarray(0, remains.length), placement.position.before, appearance.scale, settings);
    culler.end();
    const shadowBand = Math.ceil((shadowDepth / nearDepth) * BANDS);
    return planDetail(this.#model, culler, { triangles, shadowPasses, culledReach, shadowBand });
  }

  #fill({ endBands, shadowBand }: DetailPlan): void {
    const culler = this.#culler;
    const sorted = culler.sort([...endBands, shadowBand].sort((a, b) => a - b));
    const casters = culler.before[shadowBand];
    this.#levels.forEach((batch, level) => {
      const [start, end] = [culler.before[endBands[level - 1] ?? 0], culler.before[endBands[level]]];
      batch.begin(end - start, clamp(casters - start, 0, end - start));
      this.#figures.write(
        sorted.subarray(start, end),
        clamp(Math.ceil((end - start) / ASKED.figures), 1, ASKED.frames),
        batch.data,
      );
    });
    this.#offstage.begin(0, culler.offstageCount);
    this.#figures.write(culler.offstage.subarray(0, culler.offstageCount), 1, this.#offstage.data);
    this.#far.update(culler.far.subarray(0, culler.farCount));
  }
}
