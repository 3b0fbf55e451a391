import { createRandom, type RandomStream } from 'nightloop';
import { DataTexture, EquirectangularReflectionMapping, LinearFilter, RepeatWrapping, type Texture } from 'three';
import { STILL } from '../../../components/ketyl/tuning';
import { type Brush, dot, easel, smudge, textureOf } from '../../common/easel';
import type { Painter } from './plates/surfaces';

function paint(width: number, height: number, draw: (brush: Brush, random: RandomStream) => void): Texture {
  const brush = easel(width, height);
  draw(brush, createRandom(8, 'art'));
  return textureOf(brush);
}

export function plateTexture(painter: Painter): Texture {
  const size = 1024;
  return paint(size, size, (brush, random) => {
    brush.translate(size / 2, size / 2);
    brush.scale(size / 2 / STILL.radius, size / 2 / STILL.radius);
    painter(brush, random);
  });
}

/** Beads and runnels of condensation, and a volume scale, for the glass wall. It is added as light. */
export function condensationTexture(): Texture {
  const texture = paint(1024, 1024, (brush, { between, random }) => {
    brush.fillRect(0, 0, 1024, 1024);
    const bead = (x: number, y: number, radius: number): void => {
      dot(brush, '#1a1a1a', x, y, radius);
      brush.strokeStyle = '#999';
      brush.lineWidth = Math.max(0.8, radius / 4);
      brush.beginPath();
      brush.arc(x, y, radius * 0.85, 0.3, 2.8);
      brush.stroke();
      dot(brush, '#fff', x - radius * 0.3, y - radius * 0.4, radius * 0.22);
    };
    for (let left = 900; left > 0; left--) bead(between(14, 1010), between(0, 1024), 2 + random() ** 5 * 13);
    for (let left = 16; left > 0; left--) {
      const [x, y, length] = [between(20, 1000), between(400, 1000), between(120, 380)];
      brush.fillStyle = '#3a3a3a';
      brush.fillRect(x - 2, y - length, 4, length);
      bead(x, y, 11);
    }
    brush.fillStyle = '#ddd';
    for (let mark = 0; mark < 20; mark++) brush.fillRect(480, 1000 - mark * 44, mark % 5 ? 36 : 84, 5);
  });
  texture.wrapS = RepeatWrapping;
  return texture;
}

/** A tile of cells. Red is the distance from a cell's wall, green from its nucleus, and blue is soft noise. */
export function cellTexture(): Texture {
  const [size, across] = [256, 8];
  const { random } = createRandom(8, 'cells');
  const nuclei = Array.from({ length: across * across }, () => [0.1 + random() * 0.8, 0.1 + random() * 0.8, random()]);
  const pixels = new Uint8Array(size * size * 4);
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [x, y] = [((pixel % size) / size) * across, (Math.floor(pixel / size) / size) * across];
    let [nearest, second, noise, weights] = [9, 9, 0, 0];
    for (let near = 0; near < 9; near++) {
      const [column, row] = [Math.floor(x) + (near % 3) - 1, Math.floor(y) + Math.floor(near / 3) - 1];
      const [offX, offY, shade] = nuclei[((row + across) % across) * across + ((column + across) % across)];
      const distance = Math.hypot(column + offX - x, row + offY - y);
      second = Math.min(second, Math.max(nearest, distance));
      nearest = Math.min(nearest, distance);
      const weight = Math.exp(-distance * distance * 5);
      noise += shade * weight;
      weights += weight;
    }
    pixels.set(
      [Math.min(1, second - nearest) * 255, Math.min(1, nearest) * 255, (noise / weights) * 255, 255],
      pixel * 4,
    );
  }
  const texture = new DataTexture(pixels, size, size);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** The tiles of the bench, far below. */
export function benchTexture(): Texture {
  const texture = paint(512, 512, (brush, { between }) => {
    brush.fillStyle = '#020506';
    brush.fillRect(0, 0, 512, 512);
    for (let tile = 0; tile < 16; tile++) {
      brush.fillStyle = `hsl(198 42% ${between(6, 9)}%)`;
      brush.fillRect((tile % 4) * 128 + 3, Math.floor(tile / 4) * 128 + 3, 122, 122);
    }
  });
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.repeat.set(16, 16);
  return texture;
}

/** What brass and slime reflect: a cold window, a warm lamp, and the dark between. */
export function reflectionTexture(): Texture {
  const texture = paint(256, 128, (brush) => {
    brush.fillStyle = '#0f1c26';
    brush.fillRect(0, 0, 256, 128);
    smudge(brush, '#82c8eb', 40, 26, 44, 0.9);
    smudge(brush, '#ffcd8c', 150, 22, 46, 0.8);
    smudge(brush, '#3c8cc8', 230, 44, 30, 0.7);
    brush.fillStyle = '#e8f6ff';
    for (const x of [22, 36]) brush.fillRect(x, 24, 9, 16);
  });
  texture.mapping = EquirectangularReflectionMapping;
  return texture;
}
