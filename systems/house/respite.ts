import { defineSystem, distance, FloorPlan, not, Player, Position, pointOf, putAt, Resume } from 'nightloop';
import { Commandeered, Goal, Mind, Monster, STATE, STATUS } from 'nightloop/monsters';
import { farthestRoom } from '../../components/house/places';
import { hunterOf, TENSION } from '../../components/house/rules/hunters';

/** A run is continued unhunted: every monster drops the trail, and any that was near starts far away. */
export const Respite = defineSystem({
  name: 'Respite',
  reads: { plan: FloorPlan, kinds: Monster },
  writes: { position: Position, mind: Mind, goal: Goal },
  queries: { monsters: [Monster, not(Commandeered)], players: [Player] },
  listen(on) {
    on(Resume, ({ plan, kinds, position, mind, goal, monsters, players }) => {
      const team = [...players].map((player) => pointOf(position, player));
      if (team.length === 0) return;
      for (const monster of monsters) {
        const { doorSeconds, speed } = hunterOf(kinds.kind[monster]);
        const here = pointOf(position, monster);
        const near = team.some((player) => distance(player, here) < TENSION.resumeRange);
        const away = (near && farthestRoom(plan, here, doorSeconds < Infinity, team)) || here;
        putAt(position, monster, away);
        // The lull that follows keeps it away from this point.
        ({ x: mind.lastX[monster], y: mind.lastY[monster], z: mind.lastZ[monster] } = team[0]);
        mind.state[monster] = STATE.patrol;
        mind.notice[monster] = mind.timer[monster] = 0;
        goal.status[monster] = STATUS.wander;
        goal.speed[monster] = speed.patrol;
      }
    });
  },
});
