/** Past this many parts of one zone, as when a span's name holds an id, the rest are timed as one. */
const MOST_PARTS = 64;
const OTHER_PARTS = '(others)';

/** Something that time is charged to: a stage, a system's `run` or listener within it, or a span within those. */
export class Zone {
  readonly parts = new Map<string, Zone>();
  /** In the row being timed: the time spent here but in no part, and when it was first entered. */
  ownMs = 0;
  enteredAt = Infinity;
  /** By row: its time with that of its parts, and how far into the row it was first entered. */
  durations = new Float32Array(0);
  offsets = new Float32Array(0);

  constructor(
    readonly name: string,
    readonly parent: Zone | undefined,
    /** Every zone of the profiler, each after its parent. */
    private readonly all: Zone[],
  ) {
    all.push(this);
  }

  part(name: string): Zone {
    const known = this.parts.get(name);
    if (known) return known;
    if (this.parts.size >= MOST_PARTS && name !== OTHER_PARTS && this.parent) return this.part(OTHER_PARTS);
    const made = new Zone(name, this, this.all);
    this.parts.set(name, made);
    return made;
  }

  /** Such as `Movement/run/steer`. */
  get path(): string {
    return this.parent ? `${this.parent.path}/${this.name}` : this.name;
  }

  /** The parts that say more than the zone does: none, for a system that is only a `run` with no spans. */
  get breakdown(): Zone[] {
    const parts = [...this.parts.values()];
    const plain = !this.parent && parts.length === 1 && parts[0].name === RUN_PART && parts[0].parts.size === 0;
    return plain ? [] : parts;
  }
}

export const RUN_PART = 'run';
export const listenerPart = (event: string): string => `on ${event}`;
