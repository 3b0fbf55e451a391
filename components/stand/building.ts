import { distance, type Point } from 'nightloop';
import { RULES } from './rules';
import { GAPS, offsetFrom, type Site } from './yard';

/** Where a barricade would go: across the nearest gap, or else just ahead of the builder. */
export function siteFor(place: Point, heading: Site['heading']): Site {
  const { ahead, snap, width } = RULES.barricade;
  const before = offsetFrom({ place, heading }, ahead);
  const [gap] = GAPS.filter((each) => distance(each.place, place) < snap).sort(
    (a, b) => distance(a.place, before) - distance(b.place, before),
  );
  return gap ?? { place: before, heading, width };
}

/** A barricade this near to a site stands on it. */
export const SAME_SITE = 1.3;

/** What the Build button does, given the share of its health that the barricade on the site has, if there is one. */
export function workFor(share: number | undefined, inLull: boolean): 'build' | 'mend' | 'dismantle' | undefined {
  if (share === undefined) return 'build';
  if (share < 1) return 'mend';
  return inLull ? 'dismantle' : undefined;
}

/** Mending costs its share of the price, and dismantling gives the price back. */
export const priceOf = (share = 0): number =>
  share < 1 ? Math.ceil(RULES.barricade.price * (1 - share)) : -RULES.barricade.price;
