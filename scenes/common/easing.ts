/** The share of the way to a target to go in this frame, at any frame rate. For one number, use `MathUtils.damp`. */
export const easing = (rate: number, dt: number): number => 1 - Math.exp(-rate * dt);
