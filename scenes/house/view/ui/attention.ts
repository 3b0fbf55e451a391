import type { Entity } from 'nightloop';
import { Vector3 } from 'three';
import { Focus } from '../../../../components/house/player';
import { Errand, Item, Note, TASK } from '../../../../components/house/things';
import type { Stage } from '../stage';

// What the player is looking at, which decides whether words may be put in front of it.

const CHEST_HEIGHT = 1.4;

function isOnScreen({ view, sight }: Stage, entity: Entity, above = 0): boolean {
  const point = view.positionOf(entity, new Vector3());
  const inSight = sight.shows(point);
  const { x, y, z } = point.setY(point.y + above).project(view.camera);
  return inSight && Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1;
}

/** A hand reaches a thing that lies below the picture's edge, but no prompt speaks of it. */
export function focusIsOutOfView(stage: Stage): boolean {
  const { world, player } = stage.view;
  const target = world.read(Focus).target[player];
  return (world.has(target, Item) || world.has(target, Note)) && !isOnScreen(stage, target);
}

/** Whether the player is watching the Resident come down to the stair gate, or stand at it. */
export function watchesEntrance(stage: Stage): boolean {
  const { world } = stage.view;
  const { task } = world.read(Errand);
  if (stage.endless) return false;
  return [...world.query(Errand)].some(
    (monster) =>
      (task[monster] === TASK.descending || task[monster] === TASK.staring) && isOnScreen(stage, monster, CHEST_HEIGHT),
  );
}
