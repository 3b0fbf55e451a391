import { clamp, Heading, Position } from 'nightloop';
import type { Frame, View } from 'nightloop/browser';
import { Vector3 } from 'three';
import { Move } from '../../../components/horde/actions';
import { Decoy } from '../../../components/horde/workloads';
import type { CameraRig } from './camera';
import type { Subject } from './hero';
import { holdLantern } from './lighting';
import { copiesOf } from './paint';
import { torso } from './pilgrim-model';
import { DETAIL_METRES } from './scenery';

/** Of the camera's height, each second. */
const PAN_SPEED = 0.6;
const MOST_DECOYS = 32;

/** In a benchmark there is no player: the stick carries a light over the crowd and its scripted prey. */
export class Watcher implements Subject {
  readonly at = new Vector3();
  readonly #decoys = copiesOf(torso);

  constructor(
    private readonly view: View,
    private readonly rig: CameraRig,
  ) {
    view.positionOf(view.world.query(Decoy)[0], this.at);
    view.root.add(this.#decoys.mesh);
    view.sounds.listenFrom(this.at);
  }

  update({ dt, time }: Frame): void {
    const { view, at } = this;
    const { bounds, metres } = this.rig;
    const push = view.input.tilt(Move);
    at.x = clamp(at.x + push.x * metres * PAN_SPEED * dt, bounds.x, bounds.x + bounds.width);
    at.z = clamp(at.z - push.y * metres * PAN_SPEED * dt, bounds.z, bounds.z + bounds.depth);
    holdLantern(view, at, 0, time);

    const [{ x, z }, heading] = [view.world.read(Position), view.world.read(Heading)];
    const near = [...view.world.query(Decoy)].filter(
      (decoy) => Math.hypot(x[decoy] - at.x, z[decoy] - at.z) < DETAIL_METRES,
    );
    for (const decoy of near.slice(0, MOST_DECOYS)) {
      const place = view.positionOf(decoy);
      this.#decoys.add(place.setY(place.y - 0.25), Math.atan2(heading.x[decoy], heading.z[decoy]), 1.1);
    }
    this.#decoys.flush();
  }
}
