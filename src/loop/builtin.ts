import { defineCommand, defineEvent } from '../bus/event';
import { entity, enumOf, text, u32 } from '../ecs/fields';
import { type RandomStream, Sfc32 } from '../math/random';
import { defineService } from './service';

/**
 * The run's seeded stream. Drawing from it is a write, so list it under `writes`. A parallel `run` cannot: use
 * `randomAt` there.
 *
 * @example
 * const roll = world.write(Random).randomIndex(6) + 1;
 */
export const Random = defineService<Pick<RandomStream, 'rand'>, RandomStream>({
  name: 'Random',
  keptAcrossLevels: true,
  create({ world }) {
    const stream = new Sfc32(world.seed, 'run');
    return {
      api: stream,
      capture: () => stream.state.slice(),
      restore(saved) {
        if (saved instanceof Int32Array && saved.length === stream.state.length) stream.state.set(saved);
      },
    };
  },
});

/**
 * Emitted on the tick in which a system calls `endRun`.
 *
 * @example
 * view.on(RunEnded, ({ outcome }) => view.records.count(outcome));
 */
export const RunEnded = defineEvent('runEnded', { outcome: enumOf(['won', 'lost']) }, { shared: true });

/**
 * Emit it to have the browser save the run when the tick is over.
 *
 * @example
 * emit(Checkpoint, {}); // with emits: [Checkpoint]
 */
export const Checkpoint = defineEvent('checkpoint');

/**
 * Sent by the browser when a player continues from a save, before the first tick.
 *
 * @example
 * listen: (on) => on(Resume, ({ setTimeScale }) => setTimeScale(1))
 */
export const Resume = defineCommand('resume');

/**
 * Sent by a co-op server: give this slot a body, unless it has one.
 *
 * @example
 * listen: (on) => on(Join, ({ spawn }, { player, slot }) => player || spawn(Player.with({ slot }), Position))
 */
export const Join = defineCommand('join', { name: text() });

/**
 * Sent by a co-op server when a slot's player has gone for good.
 *
 * @example
 * listen: (on) => on(Leave, ({ despawn }, { player }) => despawn(player))
 */
export const Leave = defineCommand('leave');

/** The inspector's edit of one value. `entity` is `NO_ENTITY` for a resource, whose `field` is a dotted path. */
export const Edit = defineCommand('edit', {
  target: text(),
  entity: entity(),
  field: text(),
  index: u32(),
  json: text(),
});
