import { hypot, type Point } from '../math/scalar';
import { OPEN } from './doorways';
import { Locus } from './locus';
import { type Mesh, NO_CELL, NO_DOOR } from './mesh';

/** One who walks at a wall this near to an opening is eased into it, so that door frames do not catch. */
const CORNER_HELP = [0.1, -0.1, 0.25, -0.25, 0.4, -0.4];
/** The share of a step that must be lost for it to count as head-on. */
const HEAD_ON = 0.8;
/** Keeps a stopped walker off the very plane of a shut door, where it would be on neither side. */
const DOOR_GAP = 0.01;
const MAX_CELLS_A_STEP = 8;

interface Place {
  readonly cell: number;
  /** x, then z. */
  readonly at: readonly number[];
}

function move(mesh: Mesh, from: Place, step: readonly number[]): Place {
  const { firstLink, linkBox, linkDirection, linkDoor, linkTo, doorways } = mesh;
  const wanted = [from.at[0] + step[0], from.at[1] + step[1]];
  for (let { cell } = from, hops = 1; ; hops++) {
    const at = [mesh.clampX(cell, wanted[0]), mesh.clampZ(cell, wanted[1])];
    let next = NO_CELL;
    for (let link = firstLink[cell]; link < firstLink[cell + 1]; link++) {
      const axis = linkDirection[link] & 1;
      const sign = linkDirection[link] & 2 ? 1 : -1;
      const beyond = (wanted[axis] - linkBox[link * 4 + axis]) * sign;
      const abreast = at[1 - axis] >= linkBox[link * 4 + 1 - axis] && at[1 - axis] <= linkBox[link * 4 + 3 - axis];
      if (linkDoor[link] === NO_DOOR || doorways.state[linkDoor[link]] === OPEN) {
        if (beyond > 0 && abreast) next = linkTo[link];
      } else if (beyond > -DOOR_GAP && mesh.cellDoorway[cell] >= 0)
        at[axis] = linkBox[link * 4 + axis] - sign * DOOR_GAP;
    }
    if (next === NO_CELL || hops === MAX_CELLS_A_STEP) return { cell, at };
    cell = next;
  }
}

/** Spends what a wall took from a step on moving toward an opening just beside it, if there is one. */
function easeRound(mesh: Mesh, stopped: Place, axis: number, lost: number): Place {
  const along = (onAxis: number, metres: number): number[] => (onAxis === 0 ? [metres, 0] : [0, metres]);
  const opening = CORNER_HELP.find((aside) => {
    const ahead = move(mesh, move(mesh, stopped, along(1 - axis, aside)), along(axis, lost));
    return (ahead.at[axis] - stopped.at[axis]) / lost > HEAD_ON;
  });
  return opening === undefined ? stopped : move(mesh, stopped, along(1 - axis, Math.sign(opening) * Math.abs(lost)));
}

/** Moves a point through the mesh, along whatever is in the way. */
export function slide(mesh: Mesh, from: Point, stepX: number, stepZ: number): Point {
  const cell = mesh.locate(Locus.of(from));
  if (cell === NO_CELL) return from;
  const start = { cell, at: [mesh.clampX(cell, from.x), mesh.clampZ(cell, from.z)] };
  const step = [stepX, stepZ];
  const axis = Math.abs(stepX) > Math.abs(stepZ) ? 0 : 1;
  const moved = move(mesh, start, step);
  const lost = start.at[axis] + step[axis] - moved.at[axis];
  const end = Math.abs(lost) > HEAD_ON * hypot(stepX, stepZ) ? easeRound(mesh, moved, axis, lost) : moved;
  const [x, z] = end.at;
  return { x, y: mesh.heightAt(end.cell, x, z), z };
}
