/** How a planner feels about Laughter. */
export interface Taste {
  /** What a point on the meter costs it in a turn, in Nerve. */
  readonly laughterCost: number;
  /** What it adds to a card's worth that it raises Laughter, and takes off that it lowers it. */
  readonly laughterAppeal: number;
}

export const TASTES = {
  open: { laughterCost: 0.5, laughterAppeal: 0 },
  courting: { laughterCost: 0, laughterAppeal: 3 },
  deadpan: { laughterCost: 1.3, laughterAppeal: -3 },
} satisfies Record<string, Taste>;
