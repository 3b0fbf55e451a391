import { defineSystem, Physics, Position, pointOf } from 'nightloop';
import { Crouch, Look, Sprint, Walk } from '../../components/house/actions';
import { Mover } from '../../components/house/player';
import { movePlayer } from './locomotion';
import { OBSTACLE_QUERIES, OBSTACLE_READS, obstaclesNear } from './obstacles';

/** Moves the players and does nothing else, so that prediction can run it alone. */
export const Move = defineSystem({
  name: 'Move',
  reads: { walk: Walk, look: Look, sprint: Sprint, crouch: Crouch, ...OBSTACLE_READS },
  writes: { mover: Mover, position: Position, physics: Physics },
  queries: { players: [Mover, Position], ...OBSTACLE_QUERIES },
  run(context) {
    const { walk, look, sprint, crouch, players, physics, dt } = context;
    for (const player of players) {
      const input = {
        right: walk.x[player],
        forward: walk.y[player],
        yaw: look.yaw[player],
        sprint: sprint.held[player] === 1,
        crouch: crouch.pressed[player] === 1,
      };
      movePlayer(context, player, input, dt, physics, obstaclesNear(context, pointOf(context.position, player)));
    }
  },
});
