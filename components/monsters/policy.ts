import { type Entity, type Goal, type ReadOf, STATUS, type WriteOf } from 'nightloop';
import { type Mind, type Percept, STATE } from './components';
import { Attack, GaveUp, LostSight, Spotted } from './events';
import { HUNTING, type Senses } from './rules';

/** All that the policy can touch: what was perceived, its own state, and where to go. */
export interface Agents {
  readonly percept: ReadOf<typeof Percept>;
  readonly mind: WriteOf<typeof Mind>;
  readonly goal: WriteOf<typeof Goal>;
  readonly dt: number;
}

export type Pending = typeof Spotted | typeof Attack | typeof LostSight | typeof GaveUp | undefined;

function speedFor(state: number, { speed }: Senses): number {
  if (state === STATE.patrol) return speed.patrol;
  if (state === STATE.investigate) return speed.investigate;
  if (state === STATE.chase) return speed.chase;
  return state === STATE.search ? speed.search : 0;
}

function enter({ mind, goal }: Agents, monster: Entity, senses: Senses, state: number): void {
  mind.state[monster] = state;
  mind.paused[monster] = 0;
  goal.speed[monster] = speedFor(state, senses);
}

function headForLastKnown({ mind, goal }: Agents, monster: Entity, status: number): void {
  goal.status[monster] = status;
  goal.x[monster] = mind.lastX[monster];
  goal.y[monster] = mind.lastY[monster];
  goal.z[monster] = mind.lastZ[monster];
  goal.within[monster] = mind.state[monster] === STATE.chase ? HUNTING.arrival.prey : HUNTING.arrival.noise;
}

function startChase(agents: Agents, monster: Entity, senses: Senses): void {
  enter(agents, monster, senses, STATE.chase);
  agents.mind.timer[monster] = senses.pursuitSeconds;
  headForLastKnown(agents, monster, STATUS.go);
}

function startInvestigating(agents: Agents, monster: Entity, senses: Senses): void {
  enter(agents, monster, senses, STATE.investigate);
  headForLastKnown(agents, monster, STATUS.go);
}

function searchNextRoom(agents: Agents, monster: Entity): void {
  headForLastKnown(agents, monster, STATUS.search);
  agents.goal.rank[monster] = agents.mind.roomsSearched[monster]++ % HUNTING.searchRooms;
}

function startSearch(agents: Agents, monster: Entity, senses: Senses): void {
  enter(agents, monster, senses, STATE.search);
  agents.mind.timer[monster] = senses.searchSeconds;
  agents.mind.roomsSearched[monster] = 0;
  agents.mind.notice[monster] = 0;
  searchNextRoom(agents, monster);
}

function wander({ goal }: Agents, monster: Entity, senses: Senses): void {
  goal.status[monster] = STATUS.wander;
  goal.speed[monster] = senses.speed.patrol;
  goal.within[monster] = HUNTING.arrival.wander;
}

function walkIsOver({ goal }: Agents, monster: Entity): boolean {
  return goal.status[monster] !== STATUS.walking && goal.status[monster] < STATUS.go;
}

/** True once it has ended its walk and stood long enough. */
function rested(agents: Agents, monster: Entity, senses: Senses): boolean {
  if (!walkIsOver(agents, monster)) return false;
  const { paused } = agents.mind;
  paused[monster] += agents.dt;
  if (paused[monster] < senses.pauseSeconds) return false;
  paused[monster] = 0;
  return true;
}

/** Builds notice while prey is in view, and lets it fade. True once the prey is spotted. */
function watch(agents: Agents, monster: Entity, senses: Senses): boolean {
  const { percept, mind, dt } = agents;
  const before = mind.notice[monster];
  if (percept.canSee[monster]) {
    const farness = Math.min(1, percept.distance[monster] / senses.sightRange);
    const seconds = senses.noticeSeconds * (0.25 + 0.75 * farness);
    mind.notice[monster] = seconds > 0 ? Math.min(1, before + dt / seconds) : 1;
    return mind.notice[monster] === 1;
  }
  if (before >= HUNTING.suspicion && mind.state[monster] === STATE.patrol) startInvestigating(agents, monster, senses);
  mind.notice[monster] = Math.max(0, before - dt / HUNTING.forgetSeconds);
  return false;
}

/** Acts on the noise that Perception reported. False if the monster has better to go on, or is in mid-blow. */
function hear(agents: Agents, monster: Entity, senses: Senses): boolean {
  const { percept, mind } = agents;
  const state = mind.state[monster];
  if (!percept.heard[monster] || state === STATE.attack || state === STATE.recover) return false;
  if (state === STATE.chase && percept.canSee[monster]) return false;
  mind.lastX[monster] = percept.heardX[monster];
  mind.lastY[monster] = percept.heardY[monster];
  mind.lastZ[monster] = percept.heardZ[monster];
  if (state === STATE.chase) headForLastKnown(agents, monster, STATUS.go);
  else startInvestigating(agents, monster, senses);
  return true;
}

function chase(agents: Agents, monster: Entity, senses: Senses, freshSighting: boolean): Pending {
  const { percept, mind } = agents;
  if (!percept.canSee[monster]) {
    if (mind.timer[monster] > 0 && !walkIsOver(agents, monster)) return undefined;
    startSearch(agents, monster, senses);
    return LostSight;
  }
  if (freshSighting) startChase(agents, monster, senses);
  mind.timer[monster] = senses.pursuitSeconds;
  if (percept.distance[monster] <= senses.attackRange) {
    enter(agents, monster, senses, STATE.attack);
    mind.timer[monster] = senses.windUpSeconds;
  }
  return undefined;
}

/** The three states in which it has no prey yet. */
function roam(agents: Agents, monster: Entity, senses: Senses): Pending {
  if (watch(agents, monster, senses)) {
    startChase(agents, monster, senses);
    return Spotted;
  }
  const state = agents.mind.state[monster];
  if (state === STATE.search && agents.mind.timer[monster] <= 0) {
    enter(agents, monster, senses, STATE.patrol);
    wander(agents, monster, senses);
    return GaveUp;
  }
  if (!rested(agents, monster, senses)) return undefined;
  if (state === STATE.patrol) wander(agents, monster, senses);
  else if (state === STATE.investigate) startSearch(agents, monster, senses);
  else searchNextRoom(agents, monster);
  return undefined;
}

/** Notes where the prey is seen. True if that is news. */
function remember({ percept, mind }: Agents, monster: Entity): boolean {
  if (!percept.canSee[monster]) return false;
  if (mind.lastX[monster] === percept.seenX[monster] && mind.lastZ[monster] === percept.seenZ[monster]) return false;
  mind.lastX[monster] = percept.seenX[monster];
  mind.lastY[monster] = percept.seenY[monster];
  mind.lastZ[monster] = percept.seenZ[monster];
  return true;
}

/** One tick of one monster's thinking. Returns what happened, if anything did. */
function tick(agents: Agents, monster: Entity, senses: Senses): Pending {
  const { percept, mind } = agents;
  const freshSighting = remember(agents, monster);
  mind.timer[monster] = Math.max(0, mind.timer[monster] - agents.dt);
  switch (mind.state[monster]) {
    case STATE.chase:
      return chase(agents, monster, senses, freshSighting);
    case STATE.attack:
      if (mind.timer[monster] > 0) return undefined;
      enter(agents, monster, senses, STATE.recover);
      mind.timer[monster] = senses.recoverSeconds;
      return Attack;
    case STATE.recover:
      if (mind.timer[monster] > 0) return undefined;
      if (percept.canSee[monster]) startChase(agents, monster, senses);
      else startSearch(agents, monster, senses);
      return percept.canSee[monster] ? undefined : LostSight;
    default:
      return roam(agents, monster, senses);
  }
}

/**
 * What a monster decides. It sees no plan, no path and no prey: only its `Percept`.
 *
 * @example
 * const speed = MonsterBrain.speedFor(STATE.chase, GHOUL);
 */
export const MonsterBrain = { tick, hear, speedFor };
