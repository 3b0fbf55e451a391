import type { Entity, PayloadOf, Position, ReadOf } from 'nightloop';
import type { Noise } from 'nightloop/monsters';
import type { NoiseId } from './rules/hunters';

/** A noise from where an entity is. Going through here keeps every id one that `NOISE` has. */
export function noiseFrom({ x, y, z }: ReadOf<typeof Position>, source: Entity, id: NoiseId): PayloadOf<typeof Noise> {
  return { id, x: x[source], y: y[source], z: z[source], source };
}
