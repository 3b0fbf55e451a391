import { defineSystem, distance, FloorPlan, not, Player, Position, pointOf, putAt, Resume } from 'nightloop';
import { Commandeered, Goal, Mind, Monster, STATE, STATUS } from 'nightloop/monsters';
import { HouseLayout } from '../../components/house/layout/layout';
import { HouseOptions } from '../../components/house/options';
import { farthestRoom, middlesOf } from '../../components/house/places';
import { Progress } from '../../components/house/progress';
import { hunterOf, TENSION } from '../../components/house/rules/hunters';
import { OBJECTIVES } from '../../components/house/rules/story';

/** A run is continued unhunted: every monster drops the trail, and starts far from the team and from its objective. */
export const Respite = defineSystem({
  name: 'Respite',
  reads: { plan: FloorPlan, kinds: Monster, layout: HouseLayout, options: HouseOptions, progress: Progress },
  writes: { position: Position, mind: Mind, goal: Goal },
  queries: { monsters: [Monster, not(Commandeered)], players: [Player] },
  listen(on) {
    on(Resume, ({ plan, layout, options, progress, kinds, position, mind, goal, monsters, players }) => {
      const team = [...players].map((player) => pointOf(position, player));
      if (team.length === 0) return;
      const ahead = options.mode === 'story' ? middlesOf(layout, OBJECTIVES[progress.objective].area) : [];
      for (const monster of monsters) {
        const { doorSeconds, speed, staysHome } = hunterOf(kinds.kind[monster]);
        const here = pointOf(position, monster);
        const avoided = staysHome ? team : [...team, ...ahead];
        const roamsTheStory = !staysHome && ahead.length > 0;
        const near = roamsTheStory || team.some((player) => distance(player, here) < TENSION.resumeRange);
        const away = (near && farthestRoom(plan, here, doorSeconds < Infinity, avoided)) || here;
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
