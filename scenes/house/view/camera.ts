import { clamp, type Entity, lerp, NO_ENTITY, wrapAngle } from 'nightloop';
import { MathUtils, Vector3 } from 'three';
import { eyeHeightAt } from '../../../components/house/bodies';
import { Hid, PlayerCaught } from '../../../components/house/events';
import { FURNITURE } from '../../../components/house/layout/furniture';
import { inFrontOf, type Piece } from '../../../components/house/layout/layout';
import { SIDES } from '../../../components/house/layout/sides';
import { GAIT, Hider, Mover, Survivor } from '../../../components/house/player';
import { HidingPlace } from '../../../components/house/things';
import type { Tableau } from './cutscenes/cutscene';
import { onTitle, type Stage } from './stage';

const BOB = { up: 0.03, aside: 0.02, roll: 0.005, sprint: 1.8, sprintDegrees: 5 } as const;
/** How far behind a hiding place's front the eye is, and how far it can turn there. */
const HIDING = { back: 0.16, peek: 0.02, underBed: 0.4, yaw: 0.7, pitch: 0.55 } as const;
const FALLEN = { eyeHeight: 0.3, roll: 0.35 } as const;
/** The title looks across the hall at the stair gate. */
const TITLE = { at: new Vector3(10.4, 1.2, 17), yaw: 0.56, pitch: 0.1, fov: 52 } as const;

const NARROWEST_FRAME = 0.75;

const yawOutOf = ({ facing }: Piece): number => SIDES[facing].turn + Math.PI;

/** The first-person camera. It looks where the devices point now, ahead of the simulation. */
export function followPlayer(stage: Stage): void {
  const { view, layout, sight, endless } = stage;
  const { camera, world, input } = view;
  const [mover, hider, survivor] = [world.read(Mover), world.read(Hider), world.read(Survivor)];
  const pieceOf = (place: Entity): Piece => layout.furniture[world.read(HidingPlace).piece[place]];
  const { turnTo } = input;
  const nook = new Vector3();
  let [hidden, peek, sway, fallen] = [0, 0, 0, 0];
  camera.near = 0.04;
  camera.rotation.order = 'YXZ';

  view.on(Hid, ({ player, place }) => player === view.player && turnTo(yawOutOf(pieceOf(place)), 0));
  view.on(PlayerCaught, ({ player }) => player === view.player && view.shake(0.12));

  const follow = (player: Entity, dt: number): void => {
    const { motion, fieldOfView } = view.settings.peek();
    const hiding = world.has(player, Hider);
    const sprinting = mover.gait[player] === GAIT.sprint;
    // With motion off, the eye goes straight to where it must be.
    const settle = (value: number, target: number, rate: number): number =>
      motion > 0 ? MathUtils.damp(value, target, rate, dt) : target;
    hidden = settle(hidden, Number(hiding), 11);
    peek = settle(peek, Number(hiding && hider.peeking[player]), 7);
    fallen = settle(fallen, survivor.downed[player], 3);
    sway = MathUtils.damp(sway, mover.gait[player] === GAIT.still ? 0 : sprinting ? BOB.sprint : 1, 7, dt);
    if (hiding) {
      const piece = pieceOf(hider.place[player]);
      const out = yawOutOf(piece);
      nook
        .copy(inFrontOf(piece, -lerp(HIDING.back, HIDING.peek, peek) - (piece.height < 1 ? HIDING.underBed : 0)))
        .setY(piece.y + (FURNITURE[piece.kind].hideAt ?? 0));
      turnTo(
        out + clamp(wrapAngle(input.look.yaw - out), -HIDING.yaw, HIDING.yaw),
        clamp(input.look.pitch, -HIDING.pitch, HIDING.pitch),
      );
    }
    const stride = mover.strides[player] * Math.PI;
    const bob = sway * motion * (1 - hidden);
    const standing = eyeHeightAt(mover.stoop[player]);
    view.positionOf(player, camera.position).y +=
      lerp(standing, FALLEN.eyeHeight, fallen) - Math.cos(stride * 2) * BOB.up * bob;
    camera.position.lerp(nook, hidden);
    const { yaw, pitch } = input.look;
    camera.rotation.set(pitch, yaw, Math.sin(stride) * BOB.roll * bob + fallen * FALLEN.roll * motion);
    camera.translateX(Math.sin(stride) * BOB.aside * bob);
    camera.fov = fieldOfView + (Math.max(0, sway - 1) / (BOB.sprint - 1)) * BOB.sprintDegrees * motion;
  };

  const frame = ({ eye, target, fov }: Tableau): void => {
    camera.position.copy(eye);
    camera.lookAt(target.x, target.y, target.z);
    // What is framed must fit across a tall screen too.
    const half = Math.tan(MathUtils.degToRad(fov) / 2) * Math.max(1, NARROWEST_FRAME / camera.aspect);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(half));
  };

  view.onFrame(({ dt, time }) => {
    if (onTitle(stage) && !endless) {
      const drift = Math.sin(time * 0.2) * view.settings.peek().motion;
      camera.position.copy(TITLE.at).x += drift * 0.12;
      // A tall screen has no room beside the words.
      camera.rotation.set(TITLE.pitch, TITLE.yaw - (camera.aspect < 1 ? 0.38 : 0) + drift * 0.02, 0);
      camera.fov = TITLE.fov;
    } else if (view.player !== NO_ENTITY) follow(view.player, dt);
    if (stage.tableau) frame(stage.tableau);
    sight.update(camera, stage.tableau?.outside && layout.start);
  });
}
