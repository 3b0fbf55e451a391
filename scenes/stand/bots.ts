// Bots have a player's controls, and nothing more.
import {
  type Bot,
  type BotSeat,
  distance,
  type Entity,
  FloorPlan,
  Nearby,
  NO_ENTITY,
  type Point,
  Position,
  pointOf,
} from 'nightloop';
import { SAME_SITE } from '../../components/stand/building';
import { boonPrice, RULES } from '../../components/stand/rules';
import { Barricade, Bearer, Blast, Build, Choose, Dead, Health, Move, Night } from '../../components/stand/state';
import { GAPS, KEEP, offsetFrom, POSTS, type Site, START } from '../../components/stand/yard';

/** A bot thinks ten times a second. */
const THINK_TICKS = 6;
const MEND_BELOW = 0.35;

/** The habits that the bots share. */
class Hands {
  at: Point = START.place;

  constructor(readonly seat: BotSeat) {}

  /** True once it is there. */
  walkTo(to: Point): boolean {
    const { world, controls } = this.seat;
    const away = distance(this.at, to);
    if (away < 0.5) return true;
    const next =
      world
        .read(FloorPlan)
        .route(this.at, to)
        .points.find((point) => distance(this.at, point) > 0.3) ?? to;
    const scale = Math.min(1, away) / distance(this.at, next);
    controls.steer(Move, (next.x - this.at.x) * scale, (this.at.z - next.z) * scale);
    return false;
  }

  near(radius: number, at = this.at): number {
    const { world } = this.seat;
    return world.read(Nearby).within(world.query(Dead), at, radius);
  }

  needsWork({ place }: Pick<Site, 'place'>): boolean {
    const { world } = this.seat;
    const standing = world.read(Nearby).nearest(world.query(Barricade), place, SAME_SITE);
    const { points, full } = world.read(Health);
    const { embers, readyAt } = world.read(Bearer);
    const canWork = embers >= RULES.barricade.price && world.time >= readyAt.build;
    return canWork && (standing === NO_ENTITY || points[standing] < full[standing] * MEND_BELOW);
  }

  build({ heading }: Pick<Site, 'heading'>): void {
    this.seat.controls.steer(Move, heading.x * 0.2, -heading.z * 0.2);
    this.seat.controls.press(Build);
  }

  blastIfPressed(): void {
    if (this.near(1.8) > 0 || this.near(RULES.blast.radius - 1) >= 12) this.seat.controls.press(Blast);
  }

  /** Takes whichever boon chance points at, and keeps some embers for barricades. */
  shop(): void {
    const { world, random, cmd } = this.seat;
    const { offer, embers, ranks } = world.read(Bearer);
    const canSpare = embers - boonPrice(ranks) >= RULES.barricade.price * (world.read(Night).wave < 2 ? 0 : 1);
    if (offer.length > 0) cmd(Choose, { card: canSpare ? random.randomIndex(offer.length) : -1 });
  }
}

const botOf =
  (make: (hands: Hands) => () => void): Bot =>
  (seat) => {
    const hands = new Hands(seat);
    const think = make(hands);
    return (player: Entity) => {
      if (seat.world.tick % THINK_TICKS > 0) return;
      hands.at = pointOf(seat.world.read(Position), player);
      seat.controls.steer(Move, 0, 0);
      hands.shop();
      think();
    };
  };

/** Meets the first two waves at the gate, and the rest behind a barricade at the head of the ramp. */
const defender = botOf((hands) => {
  const [ramp] = [...GAPS].sort((a, b) => distance(a.place, KEEP.place) - distance(b.place, KEEP.place));
  return () => {
    const { wave } = hands.seat.world.read(Night);
    hands.blastIfPressed();
    if (wave < 2) hands.walkTo(offsetFrom(POSTS[0], -2.5));
    else if (hands.walkTo(offsetFrom(ramp, -2.2)) && hands.needsWork(ramp)) hands.build(ramp);
  };
});

const WALLS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
].map(([x, z]) => {
  const heading = { x, z };
  return { heading, place: offsetFrom({ place: START.place, heading }, RULES.barricade.ahead) };
});

/** Stays where it began, inside four barricades that it keeps in repair. */
const waller = botOf((hands) => () => {
  const wall = WALLS.find((each) => hands.needsWork(each));
  if (hands.walkTo(START.place) && wall) hands.build(wall);
});

/** Never stops: it runs from post to post, and gives up one that the dead have reached. */
const runner = botOf((hands) => {
  const stops = [...POSTS.map((post) => offsetFrom(post, -3)), KEEP.place];
  let to = START.place;
  return () => {
    if (hands.walkTo(to) || hands.near(3, to) > 3) to = hands.seat.random.pick(stops);
  };
});

/** Fights as the defender does, but in the open, with nothing built. */
const exposed = botOf((hands) => () => {
  hands.blastIfPressed();
  hands.walkTo(START.place);
});

const idle: Bot = () => () => undefined;

export const BOTS = { defender, waller, runner, exposed, idle };
