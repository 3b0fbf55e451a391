/** Steps of the golden angle keep neighbouring stages apart, however many there are. */
export function stageColour(index: number): string {
  return `hsl(${Math.round(200 + index * 137.5) % 360} 62% ${index % 2 ? 66 : 56}%)`;
}
