import { hypot, type Point } from '../math/scalar';
import { type NavMesh, NO_CELL } from './nav-mesh';
import { answerOf } from './route';

/** One who walks at a wall this near to an opening is eased into it, so that door frames do not catch. */
const CORNER_HELP = [0.1, -0.1, 0.25, -0.25, 0.4, -0.4];
/** The share of a step that must be lost for it to count as head-on. */
const HEAD_ON = 0.8;

interface Place extends Point {
  readonly cell: number;
}

function move(mesh: NavMesh, { cell, x, z }: Place, stepX: number, stepZ: number): Place {
  return { cell: mesh.kernels.stepAlong(cell, x, z, stepX, stepZ), ...answerOf(mesh) };
}

/** Spends what a wall took from a step on moving toward an opening just beside it, if there is one. */
function easeRound(mesh: NavMesh, stopped: Place, lostX: number, lostZ: number): Place {
  const lost = hypot(lostX, lostZ);
  const opening = CORNER_HELP.find((aside) => {
    const ahead = move(mesh, move(mesh, stopped, (-lostZ * aside) / lost, (lostX * aside) / lost), lostX, lostZ);
    return (ahead.x - stopped.x) * lostX + (ahead.z - stopped.z) * lostZ > HEAD_ON * lost * lost;
  });
  return opening === undefined ? stopped : move(mesh, stopped, -lostZ * Math.sign(opening), lostX * Math.sign(opening));
}

/** Moves a point through the mesh, along whatever is in the way. */
export function slide(mesh: NavMesh, from: Point, stepX: number, stepZ: number): Point {
  const start = { cell: mesh.kernels.nearestFloor(from.x, from.y, from.z), ...answerOf(mesh) };
  if (start.cell === NO_CELL) return from;
  const moved = move(mesh, start, stepX, stepZ);
  const [lostX, lostZ] = [start.x + stepX - moved.x, start.z + stepZ - moved.z];
  const isHeadOn = hypot(lostX, lostZ) > HEAD_ON * hypot(stepX, stepZ) + mesh.layout.sizes.tolerance;
  const { x, y, z } = isHeadOn ? easeRound(mesh, moved, lostX, lostZ) : moved;
  return { x, y, z };
}
