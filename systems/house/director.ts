import {
  defineSystem,
  type Entity,
  FloorPlan,
  lerp,
  not,
  type Point,
  Position,
  pointOf,
  Resume,
  randomAt,
  type SystemContext,
} from 'nightloop';
import { Commandeered, Goal, Mind, Monster, STATE, STATUS, walkTo } from 'nightloop/monsters';
import { isHunting } from '../../components/house/bestiary';
import { TensionChanged } from '../../components/house/events';
import { HouseLayout } from '../../components/house/layout/layout';
import { HouseOptions } from '../../components/house/options';
import { farthestRoom, middlesOf, spotInArea } from '../../components/house/places';
import { Progress, Tension, type TensionState } from '../../components/house/progress';
import { hunterOf, TENSION } from '../../components/house/rules/hunters';
import { OBJECTIVES } from '../../components/house/rules/story';

/** Keeps each kind of draw apart from the others. */
const DRAW = { lull: 101, favour: 102, spot: 103 } as const;

const declared = {
  reads: {
    options: HouseOptions,
    plan: FloorPlan,
    layout: HouseLayout,
    progress: Progress,
    position: Position,
    monster: Monster,
    mind: Mind,
  },
  writes: { tension: Tension, goal: Goal },
  queries: { monsters: [Monster, not(Commandeered)] },
  emits: [TensionChanged],
};
type Context = SystemContext<typeof declared>;

function enter({ tension, seed, tick, emit }: Context, phase: TensionState['phase'], continued = false): void {
  const { least, most } = TENSION.lullSeconds;
  tension.phase = phase;
  tension.continued = continued;
  tension.secondsLeft = phase === 'lull' ? lerp(least, most, randomAt(seed, tick, DRAW.lull)) : TENSION.quietSeconds;
  emit(TensionChanged, { phase });
}

function followTheHunt(context: Context): void {
  const { tension, mind, monsters, dt } = context;
  let [hunting, searching] = [false, false];
  for (const monster of monsters) {
    const state = mind.state[monster];
    searching ||= state !== STATE.patrol;
    hunting ||= isHunting(state);
  }
  tension.secondsLeft = Math.max(0, tension.secondsLeft - dt);
  if (tension.phase === 'peak') {
    if (!hunting && !searching) enter(context, 'lull');
  } else if (hunting) enter(context, 'peak');
  else if (tension.secondsLeft === 0 && tension.phase !== 'buildUp')
    enter(context, tension.phase === 'lull' ? 'quiet' : 'buildUp');
}

/** It goes by the objective and by what the monster last perceived, and never by where a player is. */
function patrolFor(
  { tension, plan, layout, progress, position, mind, seed, tick }: Context,
  monster: Entity,
): Point | undefined {
  const here = pointOf(position, monster);
  if (tension.phase === 'lull') {
    const lastKnown = { x: mind.lastX[monster], y: mind.lastY[monster], z: mind.lastZ[monster] };
    // One who has only just come back is also left the area that they must go to next.
    const ahead = tension.continued ? middlesOf(layout, OBJECTIVES[progress.objective].area) : [];
    const far = farthestRoom(plan, here, true, [lastKnown, ...ahead]);
    const draw = randomAt(seed, monster, tick, DRAW.spot);
    if (!far) return undefined;
    if (tension.continued) return plan.spotIn(far.room, () => draw);
    return spotInArea(plan, layout, here, layout.rooms[far.room].area, draw);
  }
  if (tension.phase !== 'buildUp' || randomAt(seed, monster, tick, DRAW.favour) >= TENSION.favour) return undefined;
  return spotInArea(plan, layout, here, OBJECTIVES[progress.objective].area, randomAt(seed, monster, tick, DRAW.spot));
}

/** Makes tension come in waves: a lull after each peak, and after a long quiet, patrols near the objective. */
export const Director = defineSystem({
  name: 'Director',
  ...declared,
  listen(on) {
    on(Resume, (context) => enter(context, 'lull', true));
  },
  run(context) {
    const { options, goal, monster, monsters } = context;
    if (!options.monsters) return;
    followTheHunt(context);
    if (options.mode !== 'story') return;
    for (const each of monsters) {
      if (goal.status[each] !== STATUS.wander || hunterOf(monster.kind[each]).staysHome) continue;
      const patrol = patrolFor(context, each);
      if (patrol) walkTo(goal, each, patrol, goal.speed[each]);
    }
  },
});
