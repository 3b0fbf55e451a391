import { FloorPlan, Heading, type Point } from 'nightloop';
import type { Frame, View } from 'nightloop/browser';
import { Vector3 } from 'three';
import { Aim } from '../../../components/horde/actions';
import { lengthOf, pointAlong } from '../../../components/horde/course';
import { RULES } from '../../../components/horde/rules';
import { Bell, Exit, Health, Pouch, Wounded } from '../../../components/horde/state';
import { landingOf } from '../../../components/horde/throwing';
import type { CameraRig } from './camera';
import { Gate } from './gate';
import { holdLantern } from './lighting';
import type { Marks } from './marks';
import { copiesOf } from './paint';
import { DAWN, LANTERN } from './palette';
import { Pilgrim } from './pilgrim';
import { bell } from './props';

/** Whom the camera follows, and what is drawn for them alone. */
export interface Subject {
  readonly at: Point;
  update(frame: Frame): void;
}

const ARROWS = { first: 1.3, gap: 0.6, count: 3 } as const;
const ROUTE_EVERY_METRES = 0.15;
const TRAIL_DOTS = 44;
const DAWN_EXPOSURE = 5;

/** The player, their bells, and the way to the exit. */
export class Hero implements Subject {
  readonly at = new Vector3();
  metresLeft = 0;
  readonly #pilgrim = new Pilgrim();
  readonly #gate = new Gate();
  readonly #bells = copiesOf(bell);
  readonly #routedFrom = new Vector3(Infinity);
  #way: readonly Point[] = [];
  /** Rises to 1 in the second after the run ends. */
  #ending = 0;

  constructor(
    private readonly view: View,
    private readonly rig: CameraRig,
    private readonly marks: Marks,
  ) {
    const { root, world, input, sounds } = view;
    view.positionOf(view.player, this.at);
    this.#gate.group.position.copy(world.read(Exit));
    root.add(this.#pilgrim.group, this.#gate.group, this.#bells.mesh);
    sounds.listenFrom(this.at);
    const { range } = RULES.bells;
    input.aim(
      Aim,
      () => this.at.y,
      ({ x, z }) => ({ x: (x - this.at.x) / range, y: (this.at.z - z) / range }),
    );
    view.on(Wounded, () => view.shake(0.35));
  }

  update(frame: Frame): void {
    const { view, at } = this;
    const { world, player, lights } = view;
    const exit = world.read(Exit);
    this.#pilgrim.group.position.copy(view.positionOf(player, at));
    this.#pilgrim.pose(world, player, frame);
    this.#gate.update(frame.time);
    this.#ending = world.outcome === 'running' ? 0 : Math.min(1, this.#ending + frame.dt);
    holdLantern(view, at, world.outcome === 'lost' ? this.#ending : this.#pilgrim.crouch, frame.time);
    if (at.distanceTo(exit) < 30) lights.glow({ x: exit.x, y: exit.y + 2, z: exit.z }, DAWN, 22, 7);
    this.#drawBells(frame);
    this.#grade();
    if (view.screen.peek() === 'title' || world.outcome !== 'running') return;
    this.#pointTheWay(frame);
    this.#showAim();
  }

  #grade(): void {
    const { world, player, grade, settings } = this.view;
    const hurt = settings.peek().flashing ? (world.read(Health).grace[player] / RULES.graceSeconds) ** 3 : 0;
    const won = world.outcome === 'won';
    grade.tint.set('#8a0a08');
    grade.tintAmount = 0.25 * (world.outcome === 'running' ? hurt : Number(!won) * this.#ending);
    grade.exposure = won ? 1 + DAWN_EXPOSURE * this.#ending : 1;
  }

  #drawBells({ time }: Frame): void {
    const { world, lights } = this.view;
    for (const thrown of world.query(Bell)) {
      const { x, y, z } = this.view.positionOf(thrown);
      const swell = 1 + 0.12 * Math.sin(time * 24);
      this.#bells.add({ x, y, z }, 0, [swell, 2 - swell, swell]);
      lights.glow({ x, y: y + 1.4, z }, '#ffd23c', 5, 4);
    }
    this.#bells.flush();
  }

  #pointTheWay({ time }: Frame): void {
    const { at, marks, rig } = this;
    const exit = this.view.world.read(Exit);
    if (this.#routedFrom.distanceTo(at) > ROUTE_EVERY_METRES) {
      const { points } = this.view.world.read(FloorPlan).route(this.#routedFrom.copy(at), exit);
      this.#way = points.slice(1);
      this.metresLeft = lengthOf(points);
    }
    for (let arrow = 0; arrow < ARROWS.count; arrow++) {
      const metres = ARROWS.first + arrow * ARROWS.gap;
      if (metres > this.metresLeft - RULES.course.exitRadius) break;
      const [here, next] = [pointAlong(at, this.#way, metres), pointAlong(at, this.#way, metres + 0.4)];
      const toward = Math.atan2(next.x - here.x, next.z - here.z);
      marks.paint('arrow', here, 0.36, DAWN, 1.3 + 0.6 * Math.sin(time * 4 - arrow), { toward });
    }
    if (!rig.isHigh) return;
    const [size, strength] = [rig.metres / 45, Math.min(1, rig.zoom * 4) * 3];
    for (let dot = 1; dot < TRAIL_DOTS; dot++) {
      marks.paint('glow', pointAlong(at, this.#way, (this.metresLeft * dot) / TRAIL_DOTS), size * 0.2, DAWN, strength);
    }
    marks.paint('target', at, size, LANTERN, strength * 2);
    marks.paint('glow', exit, size * 1.2, DAWN, strength * 2);
    marks.paint('ring', exit, size * (0.8 + 0.1 * Math.sin(time * 3)), DAWN, strength);
  }

  #showAim(): void {
    const { world, player, input } = this.view;
    const { x, y } = input.tilt(Aim);
    const push = Math.hypot(x, y);
    if (push === 0 || world.read(Pouch).bells[player] < 1) return;
    const heading = world.read(Heading);
    const aim = { x: x / Math.max(1, push), z: -y / Math.max(1, push) };
    const landing = landingOf(world.read(FloorPlan), this.at, aim, { x: heading.x[player], z: heading.z[player] });
    this.marks.paint('target', landing, 0.45, DAWN, 0.7);
  }
}
