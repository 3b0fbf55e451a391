import { distance, type Point, type RandomStream } from 'nightloop';
import type { LevelObject } from 'nightloop/levels';
import { RULES } from './rules';
import level from './yard.glb?reachableFrom=Start&voxel=0.15&level';

export const YARD = level;

const named = (type: string): LevelObject[] => level.objects.filter((object) => object.type === type);

/** The level's named nodes. `Keep` is the middle of the high ground. */
export const [[START], [KEEP], POSTS, BRAZIERS] = ['Start', 'Keep', 'Post', 'Brazier'].map(named);

export const isInTheDark = (at: Point): boolean => distance(at, KEEP.place) > RULES.dark.beyond;

/** A strip of ground: `width` metres across its heading. */
export interface Site {
  readonly place: Point;
  readonly heading: { readonly x: number; readonly z: number };
  readonly width: number;
}

const siteOf = ({ place, heading, properties }: LevelObject): Site => ({
  place,
  heading,
  width: Number(properties.width),
});

/** Where a barricade fits from wall to wall. */
export const GAPS = named('Gap').map(siteOf);

/** Where the dead rise, by the way in that lies nearest. Each reaches `depth` metres along its heading. */
const GRAVES = Object.fromEntries(
  named('Graves').map((node) => [
    String(node.properties.way),
    { ...siteOf(node), depth: Number(node.properties.depth) },
  ]),
);

/** The point that lies so many metres ahead of a place, and so many to its side. */
export function offsetFrom({ place, heading }: Omit<Site, 'width'>, ahead: number, aside = 0): Point {
  return {
    x: place.x + heading.x * ahead + heading.z * aside,
    y: place.y,
    z: place.z + heading.z * ahead - heading.x * aside,
  };
}

/** A spot in the share of a way's graveyard that is nearest to the walls. */
export function graveIn(way: string, share: number, chance: RandomStream): Point {
  const graves = GRAVES[way];
  return offsetFrom(graves, chance.random() * graves.depth * share, chance.between(-0.5, 0.5) * graves.width * share);
}
