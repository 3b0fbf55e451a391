// AssemblyScript, as is every file in a `kernels` folder. Vectors lie on the ground, as an x and a z.

/** Positive when the second vector points to the right of the first. */
export function cross(x: f32, z: f32, otherX: f32, otherZ: f32): f32 {
  return x * otherZ - z * otherX;
}

export function length(x: f32, z: f32): f32 {
  return sqrt<f32>(x * x + z * z);
}

// WebAssembly's own min and max spend several instructions on NaN and -0. These are one each.
export function least(a: f32, b: f32): f32 {
  return f32x4.extract_lane(f32x4.pmin(f32x4.splat(a), f32x4.splat(b)), 0);
}

export function most(a: f32, b: f32): f32 {
  return f32x4.extract_lane(f32x4.pmax(f32x4.splat(a), f32x4.splat(b)), 0);
}

/** What is not a number becomes `low`. */
export function clamp(value: f32, low: f32, high: f32): f32 {
  return f32x4.extract_lane(f32x4.pmin(f32x4.splat(high), f32x4.pmax(f32x4.splat(low), f32x4.splat(value))), 0);
}

/** How far along a segment, from 0 to 1, it comes nearest to a point given from the segment's start. */
export function shareAlong(x: f32, z: f32, spanX: f32, spanZ: f32): f32 {
  return clamp((x * spanX + z * spanZ) / (spanX * spanX + spanZ * spanZ + 1e-12), 0, 1);
}

export function dots(x: v128, z: v128, otherX: v128, otherZ: v128): v128 {
  return f32x4.add(f32x4.mul(x, otherX), f32x4.mul(z, otherZ));
}

export function leastOfLanes(values: v128): v128 {
  const pairs = f32x4.pmin(values, f32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.pmin(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2));
}

export function laneOfLeast(values: v128): i32 {
  return ctz(i32x4.bitmask(f32x4.eq(values, leastOfLanes(values)))) & 3;
}

export function laneOf(values: v128, lane: i32): f32 {
  return f32x4.extract_lane(i8x16.swizzle(values, i32x4.splat(0x03020100 + lane * 0x04040404)), 0);
}

/** Rounds down to whole numbers within ±2²², by the low bits of a sum: far cheaper than a conversion. */
export function floors(values: v128): v128 {
  return i32x4.sub(f32x4.add(f32x4.floor(values), f32x4.splat(12582912)), i32x4.splat(0x4b400000));
}

export function floorOf(value: f32): i32 {
  return reinterpret<i32>(floor<f32>(value) + 12582912) - 0x4b400000;
}

/** The runtime's own mixing of a word, as in `randomAt`. */
export function scramble(word: u32): u32 {
  let mixed = (word ^ (word >> 16)) * 0x21f0aaad;
  mixed = (mixed ^ (mixed >> 15)) * 0x735a2d97;
  return mixed ^ (mixed >> 15);
}

/** From 0 up to 1. */
export function unitOf(word: u32): f32 {
  return f32(i32(word >> 8)) * f32(1.0 / 16777216);
}

export function floatAt(list: usize, index: i32): f32 {
  return load<f32>(list + (usize(index) << 2));
}

export function wordAt(list: usize, index: i32): i32 {
  return load<i32>(list + (usize(index) << 2));
}

export function byteAt(list: usize, index: i32): i32 {
  return i32(load<u8>(list + usize(index)));
}

export function setFloat(list: usize, index: i32, value: f32): void {
  store<f32>(list + (usize(index) << 2), value);
}

export function setWord(list: usize, index: i32, value: i32): void {
  store<i32>(list + (usize(index) << 2), value);
}

export function setByte(list: usize, index: i32, value: i32): void {
  store<u8>(list + usize(index), u8(value));
}

/** The sum of each of four vectors' lanes. */
export function sumsOf(first: v128, second: v128, third: v128, fourth: v128): v128 {
  const front = f32x4.add(f32x4.shuffle(first, second, 0, 4, 1, 5), f32x4.shuffle(first, second, 2, 6, 3, 7));
  const back = f32x4.add(f32x4.shuffle(third, fourth, 0, 4, 1, 5), f32x4.shuffle(third, fourth, 2, 6, 3, 7));
  return f32x4.add(f64x2.shuffle(front, back, 0, 2), f64x2.shuffle(front, back, 1, 3));
}
