import { lerp } from 'nightloop';
import type { PerspectiveCamera } from 'three';
import { type Beat, type BeatName, Beats, between, type Cue, type Shot } from '../../../components/greasepaint/beats';
import type { ClownId } from '../../../components/greasepaint/ids';

/** Drives the camera through the beats, and fires their cues. It owns the framing in force. */
export class Cinematics {
  #framing = Beats.frameFor(null);
  #beat: Beat | undefined;
  #clock = 0;
  #cuesFired = 0;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly fire: (cue: Cue) => void,
  ) {}

  frameFor(clown: ClownId | null): void {
    this.#framing = Beats.frameFor(clown);
  }

  lift(): number {
    return Beats.lift(this.#framing);
  }

  lens(): number {
    return Beats.lens(this.#framing);
  }

  /** Interrupts whatever is playing. */
  play(name: BeatName): void {
    this.stop();
    this.#beat = Beats.list[name];
    this.#clock = this.#cuesFired = 0;
  }

  stop(): void {
    if (this.#beat) this.fire({ t: this.#clock, lamp: 'rig' });
    this.#beat = undefined;
  }

  /** `motion` is the player's setting: at 0 the camera never leaves the seat. Returns the shake, in metres. */
  update(dt: number, motion: number): number {
    const seat = Beats.seat(this.#framing);
    const beat = this.#beat;
    this.#clock += dt;
    const shot: Shot = beat ? Beats.sample(beat.path, this.#clock, this.#framing) : seat;
    this.camera.position.set(...between(seat.pos, shot.pos, motion));
    this.camera.lookAt(...between(seat.look, shot.look, motion));
    this.camera.fov = lerp(seat.fov, shot.fov, motion);
    if (!beat) return 0;
    while (beat.cues[this.#cuesFired]?.t <= this.#clock) this.fire(beat.cues[this.#cuesFired++]);
    if (this.#clock >= beat.path[beat.path.length - 1].t) this.#beat = undefined;
    return shot.shake;
  }
}
