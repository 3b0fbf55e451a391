import {
  clamp,
  distance,
  type Entity,
  type NavGraph,
  Player,
  type Point,
  type ReadWorld,
  TAU,
  wrapAngle,
} from 'nightloop';
import { buildMesh, type Frame } from 'nightloop/browser';
import { Euler, MathUtils, Matrix4, Vector3 } from 'three';
import { keysOf } from '../../../../components/common/tables';
import { Look } from '../../../../components/house/actions';
import { Battery, GAIT, Hider, Mover, Survivor } from '../../../../components/house/player';
import { holds, Progress } from '../../../../components/house/progress';
import { SURVIVAL } from '../../../../components/house/rules/survival';
import { easing } from '../../../common/easing';
import type { Stage } from '../stage';
import { friendsOf, isHelping } from '../team';
import type { ItemShapes } from '../things/item-shapes';
import { friendTorches } from './friend-torches';
import { Batch, type MakeBatch } from './rig';
import { POSTURES, type Posture, visitor } from './visitor';
import { OUTFITS } from './visitor-looks';

const RATES = { posture: 8, turn: 7, travel: 10 } as const;
/** Players pass through each other, and nobody wants to see a friend from inside. */
const NEAREST_DRAWN = 0.4;
const WIDEST_GLANCE = 1.2;
const FALLEN = { halfLength: 0.7, turnsTried: 8 } as const;
const UP = new Vector3(0, 1, 0);

/** What is eased from frame to frame. */
interface Figure {
  readonly posture: Posture;
  readonly at: Vector3;
  readonly travel: Vector3;
  turn: number;
  steps: number;
}

function postureOf(world: ReadWorld, player: Entity): Posture {
  const { crouching, gait } = world.read(Mover);
  if (world.read(Survivor).downed[player]) return POSTURES.downed;
  if (isHelping(world, player)) return POSTURES.helping;
  if (crouching[player]) return POSTURES.crouching;
  return gait[player] === GAIT.sprint ? POSTURES.running : POSTURES.standing;
}

/** The way to lie that keeps head and feet furthest out of walls and furniture. */
function roomiestTurn(plan: NavGraph, at: Point): number {
  const crampOf = (turn: number): number => {
    const [x, z] = [Math.sin(turn) * FALLEN.halfLength, Math.cos(turn) * FALLEN.halfLength];
    const shortfall = (end: number): number =>
      distance(plan.slide(at, x * end, z * end), { x: at.x + x * end, y: at.y, z: at.z + z * end });
    return shortfall(1) + shortfall(-1);
  };
  const turns = Array.from({ length: FALLEN.turnsTried }, (_, index) => (index * TAU) / FALLEN.turnsTried);
  return turns.reduce((best, turn) => (crampOf(turn) < crampOf(best) - 0.01 ? turn : best));
}

/** The other players' bodies. */
export function showFriends(stage: Stage, shapes: ItemShapes): void {
  const { view, plan, material, sight } = stage;
  const { world, camera } = view;
  const [look, survivor, battery] = [world.read(Look), world.read(Survivor), world.read(Battery)];
  const batch: MakeBatch = (build) => new Batch(view.root, buildMesh(build).geometry(), material);
  const visitors = OUTFITS.map((outfit) => visitor(batch, outfit));
  const torches = friendTorches(stage, shapes);
  const [body, hand, aim, moved] = [new Matrix4(), new Matrix4(), new Euler(), new Vector3()];
  const facingOf = (player: Entity): number => look.yaw[player] + Math.PI;
  let figures = new Map<Entity, Figure>();

  const follow = (player: Entity, dt: number): Figure => {
    const wanted = postureOf(world, player);
    const figure = figures.get(player) ?? {
      posture: { ...wanted },
      at: view.positionOf(player),
      travel: new Vector3(),
      turn: facingOf(player),
      steps: 0,
    };
    const { posture, at, travel } = figure;
    if (dt === 0) return figure;
    for (const name of keysOf(posture)) posture[name] = MathUtils.damp(posture[name], wanted[name], RATES.posture, dt);
    moved.copy(at).negate().add(view.positionOf(player, at)).setY(0);
    const facing = survivor.downed[player] ? roomiestTurn(plan, at) : facingOf(player);
    figure.turn = MathUtils.damp(figure.turn, figure.turn + wrapAngle(facing - figure.turn), RATES.turn, dt);
    figure.steps += moved.length() / Math.max(SURVIVAL.strideMetres.crouch, posture.swing * 3);
    moved
      .applyAxisAngle(UP, -figure.turn)
      .divideScalar(dt * SURVIVAL.speed.crouch)
      .clampLength(0, 1);
    travel.lerp(moved, easing(RATES.travel, dt));
    return figure;
  };

  const draw = (player: Entity, { posture, at, travel, turn, steps }: Figure, { time }: Frame): void => {
    const [facing, pitch] = [facingOf(player), look.pitch[player]];
    const glance = clamp(wrapAngle(facing - turn), -WIDEST_GLANCE, WIDEST_GLANCE);
    body.makeRotationY(turn).setPosition(at);
    const bearing = { body, posture, steps, travel, glance, pitch, time: time + player };
    const grip = visitors[world.read(Player).slot[player]].draw(bearing).applyMatrix4(body);
    hand.makeRotationFromEuler(aim.set(-pitch, facing, 0, 'YXZ')).setPosition(grip);
    if (holds(world.read(Progress), 'torch')) torches.show(hand, battery.lit[player] === 1);
  };

  view.onFrame((frame) => {
    figures = new Map(friendsOf(stage).map((player) => [player, follow(player, frame.dt)]));
    for (const [player, figure] of figures) {
      const { x, z } = figure.at;
      const inTheEye =
        !survivor.downed[player] && Math.hypot(x - camera.position.x, z - camera.position.z) < NEAREST_DRAWN;
      if (sight.shows(figure.at) && !world.has(player, Hider) && !inTheEye && !stage.tableau)
        draw(player, figure, frame);
    }
    for (const { batches } of [...visitors, torches]) for (const each of batches) each.flush();
  });
}
