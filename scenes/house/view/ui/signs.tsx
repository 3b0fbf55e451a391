import { type Entity, lerp } from 'nightloop';
import type { VNode } from 'preact';
import type { Camera, Vector3 } from 'three';
import { Hider, Mover, Survivor } from '../../../../components/house/player';
import { Mark } from '../../../../components/house/things';
import { nameOf } from '../../../../components/house/wording';
import type { Stage } from '../stage';
import { colourOf, friendsOf } from '../team';

interface ScreenPlace {
  /** From the top left corner, as shares of the screen. */
  readonly left: number;
  readonly top: number;
  /** For what is out of view: radians clockwise from up, the way to turn. */
  readonly bearing?: number;
}

interface Sign extends ScreenPlace {
  readonly entity: Entity;
  readonly kind: 'friend' | 'downed' | 'mark';
  readonly text: string;
  readonly colour: string;
  /** Left out for what is near. */
  readonly metres?: number;
}

/** How high over a friend's feet their name hangs. */
const OVERHEAD = { standing: 1.86, crouching: 1.2, downed: 1.1 } as const;
/** How far from the middle of the screen a sign may go, where 1 is the edge. */
const BORDER = { x: 0.86, y: 0.72 } as const;
const NEAR_METRES = 4;

/** Where a point shows. One that is out of view is held at the border, on the side that it lies. */
export function placeOnScreen(point: Vector3, camera: Camera): ScreenPlace {
  const seen = point.clone().applyMatrix4(camera.matrixWorldInverse);
  const behind = seen.z >= 0;
  const { x, y } = behind ? { x: Math.sign(seen.x) || 1, y: 0 } : seen.applyMatrix4(camera.projectionMatrix);
  const beyond = Math.max(1, Math.abs(x) / BORDER.x, Math.abs(y) / BORDER.y);
  const place = { left: (1 + x / beyond) / 2, top: (1 - y / beyond) / 2 };
  return behind || Math.max(Math.abs(x), Math.abs(y)) > 1 ? { ...place, bearing: Math.atan2(x, y) } : place;
}

function signsOf(stage: Stage): Sign[] {
  const { world, camera, positionOf } = stage.view;
  const signOf = (entity: Entity, owner: Entity, kind: Sign['kind'], text: string, lift: number): Sign => {
    const point = positionOf(entity);
    point.y += lift;
    const metres = Math.round(point.distanceTo(camera.position));
    const far = metres > NEAR_METRES ? { metres } : {};
    return { entity, kind, text, colour: colourOf(world, owner), ...far, ...placeOnScreen(point, camera) };
  };
  const friends = friendsOf(stage).map((friend) => {
    const name = nameOf(world, friend);
    if (world.read(Survivor).downed[friend])
      return signOf(friend, friend, 'downed', `${name} is down`, OVERHEAD.downed);
    const lift = lerp(OVERHEAD.standing, OVERHEAD.crouching, world.read(Mover).stoop[friend]);
    return signOf(friend, friend, 'friend', world.has(friend, Hider) ? `${name}, hiding` : name, lift);
  });
  const marks = [...world.query(Mark)].map((mark) => {
    const by = world.read(Mark).by[mark];
    return signOf(mark, by, 'mark', by === stage.view.player || !by ? 'Look' : `${nameOf(world, by)}: look`, 0);
  });
  // Only what calls for something is worth an arrow at the border.
  return [...friends, ...marks].filter(({ kind, bearing }) => kind !== 'friend' || bearing === undefined);
}

/** Friends' names, their calls for help and what they point at. All show through walls. */
export function teamSigns(stage: Stage): () => VNode {
  const signs = stage.view.signal(() => signsOf(stage));
  return () => (
    <div class="house-signs">
      {signs.value.map(({ entity, kind, text, colour, metres, left, top, bearing }) => (
        <p
          key={entity}
          data-kind={kind}
          data-away={bearing !== undefined || undefined}
          style={{
            '--left': `${left * 100}%`,
            top: `${top * 100}%`,
            '--own': colour,
            '--bearing': `${bearing ?? 0}rad`,
          }}
        >
          <span>
            {text} {metres && <small>{metres} m</small>}
          </span>
          <i />
        </p>
      ))}
    </div>
  );
}
