export interface Stats {
  readonly mean: number;
  readonly p50: number;
  readonly p99: number;
  readonly max: number;
}

/** Sorts the samples in place. */
export function statsOf(samples: Float32Array | Float64Array): Stats {
  const { length } = samples;
  if (length === 0) return { mean: 0, p50: 0, p99: 0, max: 0 };
  samples.sort();
  let sum = 0;
  for (let index = 0; index < length; index++) sum += samples[index];
  const rank = (share: number): number => samples[Math.ceil(share * length) - 1];
  return { mean: sum / length, p50: rank(0.5), p99: rank(0.99), max: rank(1) };
}
