/** Whether something that happens `perSecond` times a second falls due in the `dt` that ends at `seconds`. */
export function fallsDue(seconds: number, dt: number, perSecond: number): boolean {
  return Math.floor(seconds * perSecond) > Math.floor((seconds - dt) * perSecond);
}
