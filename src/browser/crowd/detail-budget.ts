import type { BakedModel, DetailLevel } from './baked-model';
import { BANDS, type Culler } from './culler';

const SEARCH_STEPS = 10;

/** Which of the near figures, counted from the nearest, get what. */
export interface DetailPlan {
  /** Multiplies the depth at which each level ends: 1 if the budget allows, and else less. */
  readonly reach: number;
  /** For each level, the band before which it ends. */
  readonly endBands: readonly number[];
  /** The band before which shadows end. */
  readonly shadowBand: number;
}

export interface DetailLimits {
  readonly triangles: number;
  readonly shadowPasses: number;
  /** The `reach` that the culler's bands span. */
  readonly culledReach: number;
  /** The band before which shadows end. */
  readonly shadowBand: number;
}

/** The level whose shape is used for the shadows of those out of sight. */
export const offstageLevel = ({ levels }: BakedModel): DetailLevel => levels[Math.max(0, levels.length - 2)];

/** Draws the levels of detail in toward the camera, all in proportion, until the frame's triangles fit. */
export function planDetail(model: BakedModel, culler: Culler, limits: DetailLimits): DetailPlan {
  const { levels, far } = model;
  const { before, nearCount, farCount, offstageCount } = culler;
  const { triangles, shadowPasses, culledReach } = limits;
  const leastPixels = levels[levels.length - 1].pixels;
  const planAt = (reach: number): DetailPlan => {
    const endBands = levels.map(({ pixels }) => Math.round((BANDS * leastPixels * reach) / pixels / culledReach));
    return { reach, endBands, shadowBand: Math.min(limits.shadowBand, endBands[endBands.length - 1]) };
  };
  const fits = ({ endBands, shadowBand }: DetailPlan): boolean => {
    const casters = before[shadowBand];
    let [sum, start] = [offstageCount * offstageLevel(model).triangles * shadowPasses, 0];
    levels.forEach((level, at) => {
      const end = before[endBands[at]];
      sum += level.triangles * (end - start + shadowPasses * Math.max(0, Math.min(end, casters) - start));
      start = end;
    });
    // However many are far, they leave half of the budget to those that can be made out.
    return sum + Math.min(triangles / 2, far.triangles * (farCount + nearCount - start)) <= triangles;
  };
  if (fits(planAt(culledReach))) return planAt(culledReach);
  let [low, high] = [0, culledReach];
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = (low + high) / 2;
    if (fits(planAt(middle))) low = middle;
    else high = middle;
  }
  return planAt(low);
}
