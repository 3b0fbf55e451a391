import {
  createRandom,
  distance,
  type Entity,
  FloorPlan,
  type Point,
  Position,
  type RandomStream,
  type World,
} from 'nightloop';
import { Commandeered, monsterAt } from 'nightloop/monsters';
import { itemAt, usableAt } from '../../../components/house/bodies';
import { HouseLayout } from '../../../components/house/layout/layout';
import { STAIR_HEAD, STORY_STOCK } from '../../../components/house/layout/story-house';
import { floorOf, type HouseSettings } from '../../../components/house/options';
import { CLUE_IDS, CLUES } from '../../../components/house/rules/clues';
import { MONSTER_IDS, type MonsterId } from '../../../components/house/rules/hunters';
import { type AreaId, type ItemId, SUPPLY_IDS } from '../../../components/house/rules/story';
import { DIFFICULTY, ENDLESS, endlessDifficultyFor, SUPPLIES } from '../../../components/house/rules/survival';
import { Errand, Note, TASK, Web } from '../../../components/house/things';
import { type Claim, dealSurfaces, type Surface, surfacesOf } from './surfaces';

function lay(world: World, id: ItemId, surface: Surface | undefined): void {
  if (surface) world.spawn(...itemAt(id, surface.point, surface.stand));
}

function mustClaim(claim: Claim, what: string, suits: (surface: Surface) => boolean): Surface {
  const surface = claim(suits);
  if (!surface) throw new Error(`The house has nowhere to put the ${what}.`);
  return surface;
}

/** `plenty` is 1 for the story house on normal. */
function laySupplies(world: World, claim: Claim, plenty: number, random: RandomStream): void {
  const anywhere = ({ area }: Surface): boolean => area !== 'secret';
  for (const id of SUPPLY_IDS) {
    for (let left = Math.round(SUPPLIES[id] * plenty); left > 0; left--) lay(world, id, claim(anywhere));
  }
  for (let left = Math.round(SUPPLIES.throwable * plenty); left > 0; left--) {
    const surface = claim(anywhere);
    lay(world, surface?.area === 'nursery' ? 'block' : random.pick(['bottle', 'cup'] as const), surface);
  }
}

function hangWeb(world: World, kind: 'web' | 'sac', { x, y, z }: Point): void {
  world.spawn(Position.with({ x, y, z }), Web.with({ kind }));
}

/** Hangs webs in doorways that have no door to tear them down. */
function hangWebs(world: World, count: number, random: RandomStream): void {
  const plan = world.read(FloorPlan);
  const arches = world.read(HouseLayout).doorways.flatMap(({ style }, doorway) => (style === 'arch' ? [doorway] : []));
  for (const doorway of random.shuffle(arches).slice(0, count)) hangWeb(world, 'web', plan.opening(doorway));
}

function release(world: World, id: MonsterId, home: Point): Entity {
  return world.spawn(...monsterAt(home, MONSTER_IDS.indexOf(id)), Errand);
}

/** Puts the story's items, notes, webs and monsters in the house. Each needed thing keeps to its own area. */
export function stockStory(world: World, { difficulty, monsters }: HouseSettings): void {
  const random = createRandom(world.seed, 'stock');
  const claim = dealSurfaces(world.read(HouseLayout), random);
  const onArrival = ({ piece }: Surface): boolean => piece.kind === 'roundTable';
  const inArea = (home: AreaId) => (surface: Surface) => surface.area === home;
  lay(world, 'torch', mustClaim(claim, 'torch', onArrival));
  for (const clue of CLUE_IDS) {
    const { point, stand } = mustClaim(claim, clue, clue === 'solicitor' ? onArrival : inArea(CLUES[clue].area));
    world.spawn(...usableAt(point, stand), Note.with({ clue }));
  }
  for (const [id, home] of STORY_STOCK.items) lay(world, id, mustClaim(claim, id, inArea(home)));
  laySupplies(world, claim, DIFFICULTY[difficulty].supplies, random);
  if (!monsters) return;

  hangWeb(world, 'web', STORY_STOCK.firstWeb);
  hangWebs(world, SUPPLIES.webs, createRandom(world.seed, 'webs'));
  for (const sac of STORY_STOCK.sacs) hangWeb(world, 'sac', sac);
  const resident = release(world, 'resident', STAIR_HEAD);
  world.add(resident, Commandeered);
  world.write(Errand).task[resident] = TASK.waiting;
  release(world, 'broodmother', STORY_STOCK.lair);
}

/** Puts the key far from both the start and the stairs, and the hunters anywhere but near the start. */
export function stockEndless(world: World, options: HouseSettings): void {
  const layout = world.read(HouseLayout);
  const plan = world.read(FloorPlan);
  const floor = floorOf(options, world.level);
  const random = createRandom(world.seed, `stock ${floor}`);
  const claim = dealSurfaces(layout, random);
  const gate = plan.opening(layout.doorways.length - 1);
  const detour = ({ point }: Surface): number => Math.min(distance(point, gate), distance(point, layout.start));
  const longest = Math.max(...surfacesOf(layout).map(detour));
  const outOfTheWay = (surface: Surface): boolean => detour(surface) >= longest * ENDLESS.keyDetour;
  lay(world, 'stairKey', mustClaim(claim, 'stair key', outOfTheWay));
  const plenty = (DIFFICULTY[options.difficulty].supplies * layout.rooms.length) / ENDLESS.roomsPerStock;
  laySupplies(world, claim, plenty, random);
  if (!options.monsters) return;

  hangWebs(world, Math.ceil(layout.rooms.length / ENDLESS.roomsPerWeb), random);
  const hunters = Math.min(ENDLESS.hunters.most, endlessDifficultyFor(floor).hunters);
  for (let released = 0; released < hunters; ) {
    const home = plan.randomRoom(random.random);
    if (layout.rooms[home.room].stairs || distance(home, layout.start) < ENDLESS.headStart) continue;
    release(world, ++released % ENDLESS.broodmotherEvery === 0 ? 'broodmother' : 'resident', home);
  }
}
