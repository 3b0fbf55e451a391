import { CanvasTexture, SRGBColorSpace } from 'three';

/** A piece of text in the atlas. Its box is in texture coordinates, and its widths are in lines. */
export interface Glyph {
  readonly box: readonly [left: number, bottom: number, width: number, height: number];
  readonly width: number;
  readonly advance: number;
}

const PIXELS = { side: 2048, line: 64, font: 44, outline: 7, margin: 8 } as const;
/** Latin letters are the same wherever they stand, so thousands of names share a few. Other scripts join, or reorder. */
const PLAIN = /^[\x20-\u024f\u2010-\u2027]*$/;

/** Text painted once, white with a dark outline, as it is first asked for. */
export class GlyphAtlas {
  readonly texture: CanvasTexture;
  readonly #brush: CanvasRenderingContext2D;
  readonly #glyphs = new Map<string, Glyph>();
  #x = 0;
  #y = 0;

  constructor(font: string) {
    const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS.side, height: PIXELS.side / 2 });
    const brush = canvas.getContext('2d');
    if (!brush) throw new Error('This browser gives no 2D canvas to paint on.');
    this.#brush = Object.assign(brush, { font: `700 ${PIXELS.font}px ${font}`, lineWidth: PIXELS.outline });
    Object.assign(brush, { textBaseline: 'middle', lineJoin: 'round', fillStyle: '#ffffff', strokeStyle: '#000000' });
    this.texture = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, premultiplyAlpha: true });
  }

  get #full(): boolean {
    return this.#y + PIXELS.line > this.#brush.canvas.height;
  }

  /** Left to right. What the atlas has no room for is left out. */
  spell(text: string): Glyph[] {
    const glyphs: Glyph[] = [];
    for (const piece of PLAIN.test(text) ? text : [text]) {
      const glyph = this.#glyphs.get(piece) ?? this.#paint(piece);
      if (glyph) glyphs.push(glyph);
    }
    return glyphs;
  }

  /** Call between frames. A full atlas starts again, and so holds only what is still shown. */
  makeRoom(): void {
    if (!this.#full) return;
    this.#brush.clearRect(0, 0, PIXELS.side, PIXELS.side);
    this.#glyphs.clear();
    this.#x = this.#y = 0;
  }

  #paint(piece: string): Glyph | undefined {
    const brush = this.#brush;
    const { side, line, margin } = PIXELS;
    const advance = Math.min(side - margin * 2, brush.measureText(piece).width);
    const width = Math.ceil(advance) + margin * 2;
    if (this.#x + width > side) [this.#x, this.#y] = [0, this.#y + line];
    if (this.#full) return undefined;
    for (const draw of [brush.strokeText, brush.fillText]) {
      draw.call(brush, piece, this.#x + margin, this.#y + line / 2, side - margin * 2);
    }
    const { height } = brush.canvas;
    const box = [this.#x / side, 1 - (this.#y + line) / height, width / side, line / height] as const;
    const glyph = { box, width: width / line, advance: advance / line };
    this.#glyphs.set(piece, glyph);
    this.#x += width;
    this.texture.needsUpdate = true;
    return glyph;
  }
}
