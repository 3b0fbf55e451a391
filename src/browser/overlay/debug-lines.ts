import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  LineBasicMaterial,
  LineSegments,
  Vector3,
} from 'three';
import type { Payload } from '../../bus/event';
import type { DebugDraw } from '../../loop/debug-draw';
import { type Point, TAU } from '../../math/scalar';

const MAX_POINTS = 120_000;
const NEAR = { metres: 22, height: 2.8 } as const;
const ARC_PIECES_A_TURN = 32;

/** The pen that debug drawings are made with: one draw call of lines over the finished picture. */
export class DebugLines implements DebugDraw {
  readonly focus = new Vector3();
  readonly #places = new BufferAttribute(new Float32Array(MAX_POINTS * 3), 3).setUsage(DynamicDrawUsage);
  readonly #colours = new BufferAttribute(new Float32Array(MAX_POINTS * 3), 3).setUsage(DynamicDrawUsage);
  readonly object = new LineSegments(
    new BufferGeometry().setAttribute('position', this.#places).setAttribute('color', this.#colours),
    new LineBasicMaterial({ vertexColors: true, depthTest: false, toneMapped: false }),
  );
  readonly #colour = new Color();
  #count = 0;

  constructor(readonly recent: (event: string) => readonly Payload[]) {
    this.object.frustumCulled = false;
  }

  redraw(draw: () => void): void {
    this.#count = 0;
    draw();
    this.object.geometry.setDrawRange(0, this.#count);
    for (const attribute of [this.#places, this.#colours]) {
      attribute.addUpdateRange(0, this.#count * 3);
      attribute.needsUpdate = true;
    }
  }

  near({ x, y, z }: Point): boolean {
    const { focus } = this;
    return (
      Math.abs(x - focus.x) < NEAR.metres && Math.abs(z - focus.z) < NEAR.metres && Math.abs(y - focus.y) < NEAR.height
    );
  }

  line(from: Point, to: Point, colour: number): void {
    if (this.#count === MAX_POINTS) return;
    const { r, g, b } = this.#colour.set(colour);
    for (const { x, y, z } of [from, to]) {
      this.#places.setXYZ(this.#count, x, y, z);
      this.#colours.setXYZ(this.#count++, r, g, b);
    }
  }

  arc({ x, y, z }: Point, radius: number, colour: number, from = 0, to = TAU): void {
    const pieces = Math.ceil(((to - from) / TAU) * ARC_PIECES_A_TURN);
    const at = (piece: number): Point => {
      const angle = from + ((to - from) * piece) / pieces;
      return { x: x + Math.cos(angle) * radius, y, z: z + Math.sin(angle) * radius };
    };
    for (let piece = 0; piece < pieces; piece++) this.line(at(piece), at(piece + 1), colour);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}
