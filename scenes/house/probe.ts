import {
  distance,
  type Entity,
  Player,
  type Point,
  Position,
  type Probe,
  pointOf,
  type ReadWorld,
  TICKS_PER_SECOND,
} from 'nightloop';
import { Goal, Monster, STATUS } from 'nightloop/monsters';
import { floorOf, type HouseSettings } from '../../components/house/options';
import { GAIT, Mover, Survivor } from '../../components/house/player';
import { Progress, Tension } from '../../components/house/progress';

/** Whoever tries to walk for this many seconds and gets less than this far is stuck. */
const STUCK = { seconds: 10, metres: 0.5 } as const;

/** Reports how far a run got, and counts the times that a player or a monster was stuck. */
export function houseProbe(world: ReadWorld, options: HouseSettings): Probe {
  const anchors = new Map<number, { point: Point; since: number }>();
  const counts = { stuckPlayers: 0, stuckMonsters: 0, peaks: 0 };
  let atPeak = false;

  function isStuck(entity: Entity, trying: boolean): boolean {
    const point = pointOf(world.read(Position), entity);
    const anchor = anchors.get(world.ref(entity));
    const heldUp = anchor && trying && distance(anchor.point, point) < STUCK.metres;
    if (heldUp && world.time - anchor.since < STUCK.seconds) return false;
    anchors.set(world.ref(entity), { point, since: world.time });
    return Boolean(heldUp);
  }

  return {
    sample() {
      const [{ status, speed }, { gait }] = [world.read(Goal), world.read(Mover)];
      for (const player of world.query(Player))
        counts.stuckPlayers += Number(isStuck(player, gait[player] !== GAIT.still));
      for (const monster of world.query(Monster)) {
        counts.stuckMonsters += Number(isStuck(monster, status[monster] === STATUS.walking && speed[monster] > 0));
      }
      const peak = world.read(Tension).phase === 'peak';
      counts.peaks += Number(peak && !atPeak);
      atPeak = peak;
    },
    report() {
      const { objective, clues, ending, death } = world.read(Progress);
      const story = { objectives: objective, clues: clues.length, ...(ending && { ending }) };
      return {
        seconds: Math.round(world.tick / TICKS_PER_SECOND),
        ...(options.mode === 'story' ? story : { floor: floorOf(options, world.level) }),
        ...(world.outcome === 'lost' && death && { caughtBy: death.by, tell: death.tell }),
        health: Math.round(world.read(Survivor).health[world.player()]),
        ...counts,
      };
    },
  };
}
