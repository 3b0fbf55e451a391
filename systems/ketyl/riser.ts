import { defineSystem, Position } from 'nightloop';
import { Clog, COVERS, Root, Shell } from '../../components/ketyl/creatures';
import { Killed, RiserCleared, Unsealed } from '../../components/ketyl/events';
import { spotOf } from '../../components/ketyl/spots';

/** What sits on the riser is sealed while a root feeds it. When it dies, the riser is clear for good. */
export const Riser = defineSystem({
  name: 'Riser',
  reads: { position: Position },
  writes: { shell: Shell },
  queries: { roots: [Root], clogs: [Clog] },
  emits: [Unsealed, RiserCleared],
  listen(on) {
    on(Killed, ({ emit }, { x, z, kind }) => {
      if (kind === 'clog' || kind === 'heart') emit(RiserCleared, { x, z });
    });
  },
  run({ roots, clogs, shell, position, emit }) {
    for (const clog of clogs) {
      if (roots.length > 0 || shell.covers[clog] !== COVERS.all) continue;
      shell.covers[clog] = COVERS.nothing;
      emit(Unsealed, spotOf(position, clog));
    }
  },
});
