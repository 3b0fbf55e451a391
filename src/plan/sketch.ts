import type { DebugDraw } from '../loop/debug-draw';
import type { BuiltPlan } from './nav-graph';

const COLOURS = { cell: 0x2f6f8f, open: 0x59d98c, shut: 0xf0b45a, locked: 0xf0605a } as const;

/** The walkable cells, and a line from each doorway to its two rooms, coloured by its door. */
export function sketchGraph(plan: BuiltPlan, pen: DebugDraw): void {
  const { mesh, doorways } = plan;
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    const corner = (index: number): { x: number; y: number; z: number } => {
      const x = mesh.cellBox[cell * 4 + (index & 2)];
      const z = mesh.cellBox[cell * 4 + 1 + ((index + 1) & 2)];
      return { x, y: mesh.heightAt(cell, x, z), z };
    };
    if (pen.near(corner(0)))
      for (let side = 0; side < 4; side++) pen.line(corner(side), corner(side + 1), COLOURS.cell);
  }
  for (let doorway = 0; doorway < doorways.count; doorway++) {
    const opening = plan.opening(doorway);
    for (const room of pen.near(opening) ? opening.rooms : []) {
      pen.line(opening, plan.spotIn(room, () => 0.5) ?? opening, COLOURS[plan.door(doorway)]);
    }
  }
}
