import type { DebugDraw } from '../loop/debug-draw';
import type { MeshGraph } from './nav-graph';
import { answerOf } from './route';

const COLOURS = {
  cell: 0x2f6f8f,
  costly: 0xb0803a,
  blocked: 0xf0605a,
  open: 0x59d98c,
  shut: 0xf0b45a,
  locked: 0xf0605a,
} as const;

/** The cells, and a line from each doorway to its two rooms, coloured by its door. */
export function drawGraph(graph: MeshGraph, pen: DebugDraw): void {
  const { mesh } = graph;
  const { kernels, layout, answer } = mesh;
  for (let slot = 1; slot <= layout.sizes.cells; slot++) {
    for (let piece = 0; piece < kernels.piecesOf(slot); piece++) {
      const corner = (index: number) => {
        kernels.cornerOf(slot, piece, index);
        return answerOf(mesh);
      };
      if (!pen.near(corner(0))) continue;
      const colour = answer[3] === 1 ? COLOURS.cell : answer[3] === 0 ? COLOURS.blocked : COLOURS.costly;
      for (let edge = 0; edge < 4; edge++) pen.line(corner(edge), corner(edge + 1), colour);
    }
  }
  graph.plan.doorways.forEach(({ x, z }, doorway) => {
    const opening = pen.near({ x, y: 0, z }) || layout.sizes.hasHeights ? graph.opening(doorway) : undefined;
    for (const room of opening && pen.near(opening) ? opening.rooms : []) {
      pen.line(
        graph.opening(doorway),
        graph.spotIn(room, () => 0.5) ?? graph.opening(doorway),
        COLOURS[graph.door(doorway)],
      );
    }
  });
}
