import { clamp, hypot, type Point } from '../math/scalar';
import { OPEN } from './doorways';
import { type Mesh, NO_CELL, NO_DOOR } from './mesh';

/** One who walks at a wall this near to an opening is eased into it, so that door frames do not catch. */
const CORNER_HELP = 0.4;
/** Keeps a stopped walker off the very plane of a shut door, where it would be on neither side. */
const DOOR_GAP = 0.01;
/** Far enough that rounding the result to 32 bits cannot leave it outside again. */
const INSIDE_OPENING = 0.002;
const MAX_CELLS_A_STEP = 8;

/** Moves a point through the mesh, along whatever is in the way. */
export function slide(mesh: Mesh, from: Point, stepX: number, stepZ: number): Point {
  const { firstLink, linkBox, linkDirection, linkDoor, linkTo, doorways } = mesh;
  let cell = mesh.locate(from.x, from.y, from.z);
  if (cell === NO_CELL) return from;
  const wanted = [mesh.clampX(cell, from.x) + stepX, mesh.clampZ(cell, from.z) + stepZ];
  const reached = [0, 0];

  for (let hops = 0; hops < MAX_CELLS_A_STEP; hops++) {
    reached[0] = mesh.clampX(cell, wanted[0]);
    reached[1] = mesh.clampZ(cell, wanted[1]);
    let next = NO_CELL;
    let help: { axis: number; by: number } | undefined;
    let nearest = CORNER_HELP;
    for (let link = firstLink[cell]; link < firstLink[cell + 1] && next === NO_CELL; link++) {
      const axis = linkDirection[link] & 1;
      const sign = linkDirection[link] & 2 ? 1 : -1;
      const beyond = (wanted[axis] - linkBox[link * 4 + axis]) * sign;
      if (beyond <= -DOOR_GAP) continue;
      const sideways = 1 - axis;
      const aside =
        clamp(reached[sideways], linkBox[link * 4 + sideways], linkBox[link * 4 + sideways + 2]) - reached[sideways];
      if (linkDoor[link] !== NO_DOOR && doorways.state[linkDoor[link]] !== OPEN) {
        if (mesh.cellDoorway[cell] >= 0) reached[axis] = linkBox[link * 4 + axis] - sign * DOOR_GAP;
      } else if (beyond > 0 && aside === 0) next = linkTo[link];
      else if (beyond > 0.8 * hypot(stepX, stepZ) && Math.abs(aside) < nearest) {
        nearest = Math.abs(aside);
        help = { axis: sideways, by: clamp(aside + Math.sign(aside) * INSIDE_OPENING, -beyond, beyond) };
      }
    }
    if (next === NO_CELL && help) reached[help.axis] += help.by;
    if (next === NO_CELL) break;
    cell = next;
  }
  const x = mesh.clampX(cell, reached[0]);
  const z = mesh.clampZ(cell, reached[1]);
  return { x, y: mesh.heightAt(cell, x, z), z };
}
