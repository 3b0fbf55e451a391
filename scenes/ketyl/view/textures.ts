import { createRandom, type RandomStream, TAU } from 'nightloop';
import { DataTexture, EquirectangularReflectionMapping, LinearFilter, RepeatWrapping, type Texture } from 'three';
import { STILL } from '../../../components/ketyl/tuning';
import { type Brush, dot, easel, smudge, textureOf } from '../../common/easel';

function paint(width: number, height: number, draw: (brush: Brush, random: RandomStream) => void): Texture {
  const brush = easel(width, height);
  draw(brush, createRandom(8, 'art'));
  return textureOf(brush);
}

function ring(brush: Brush, x: number, y: number, radius: number, width: number, colour: string): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.beginPath();
  brush.arc(x, y, radius, 0, TAU);
  brush.stroke();
}

function spokes(brush: Brush, count: number, draw: (index: number) => void, turn = 0): void {
  for (let index = 0; index < count; index++) {
    brush.save();
    brush.rotate((TAU * (index + turn)) / count);
    draw(index);
    brush.restore();
  }
}

const SEAMS = [2.3, 6.2, 10.7];

function engrave(brush: Brush): void {
  const rivet = (x: number, y: number): void => {
    dot(brush, '#2c2412', x, y, 0.1);
    dot(brush, '#d9bd72', x, y, 0.07);
  };
  for (const [band, panels] of [6, 12].entries()) {
    const [inner, outer] = [SEAMS[band], SEAMS[band + 1]];
    spokes(brush, panels, (index) => {
      brush.fillStyle = `rgb(${index % 2 ? '0 0 0 / 0.16' : '255 230 170 / 0.04'})`;
      brush.beginPath();
      brush.arc(0, 0, outer, 0, TAU / panels);
      brush.arc(0, 0, inner, TAU / panels, 0, true);
      brush.fill();
      brush.fillStyle = '#1c170c';
      brush.fillRect(inner, -0.025, outer - inner, 0.05);
      for (let along = inner + 0.75; along < outer - 0.4; along += 0.8)
        for (const side of [-0.2, 0.2]) rivet(along, side);
      for (let radius = inner + 0.95; radius < outer - 0.8; radius += 0.42) {
        const holes = Math.floor(((TAU / panels) * radius - 1.3) / 0.42);
        for (let hole = 0; hole <= holes; hole++) {
          const angle = TAU / panels / 2 + ((hole - holes / 2) * 0.42) / radius;
          dot(brush, '#17140c', Math.cos(angle) * radius, Math.sin(angle) * radius, 0.055);
        }
      }
    });
  }
  for (const seam of SEAMS) {
    ring(brush, 0, 0, seam, 0.34, '#a88c4c');
    for (const side of [-0.18, 0.18]) ring(brush, 0, 0, seam + side, 0.045, '#1c170c');
    spokes(brush, Math.round(seam * 6), () => rivet(seam, 0));
  }
  brush.font = '0.42px serif';
  brush.textAlign = 'center';
  spokes(brush, 180, (index) => {
    brush.fillStyle = '#1c170c';
    brush.fillRect(-0.018, -11.85, 0.036, index % 5 ? 0.2 : 0.38);
    if (index % 15 === 0) brush.fillText(String(index * 2), 0, -11.03);
  });
  // The ketyl's own skeleton: two rings and an oxygen.
  brush.strokeStyle = '#2a220f';
  brush.lineWidth = 0.06;
  for (const side of [-1, 1]) {
    brush.beginPath();
    brush.moveTo(0, -0.85);
    brush.lineTo(0, -0.25);
    for (let corner = 0; corner <= 6; corner++) {
      const angle = (TAU * (corner + 3.5)) / 6;
      brush.lineTo(side * (1.04 + Math.cos(angle) * 0.6), 0.35 + Math.sin(angle) * 0.6);
    }
    brush.stroke();
    ring(brush, side * 1.04, 0.35, 0.33, 0.05, '#2a220f');
  }
  ring(brush, 0, -1.15, 0.2, 0.06, '#2a220f');
}

/** A sieve plate of turned brass: panels, rivets, perforations, a degree scale, and verdigris. */
export function brassTexture(): Texture {
  const size = 2048;
  return paint(size, size, (brush, { between }) => {
    brush.fillStyle = '#6a5f40';
    brush.fillRect(0, 0, size, size);
    brush.translate(size / 2, size / 2);
    brush.scale(size / 2 / STILL.radius, size / 2 / STILL.radius);
    for (let radius = 0.05; radius < STILL.radius; radius += 0.045) {
      ring(brush, 0, 0, radius, 0.03, `rgb(${between(0, 1) < 0.5 ? '255 235 180' : '20 14 0'} / ${between(0, 0.09)})`);
    }
    engrave(brush);
    for (let left = 46; left > 0; left--)
      smudge(brush, '#0e1614', between(-12, 12), between(-12, 12), between(1, 3.4), 0.24);
    for (let left = 70; left > 0; left--) {
      const [angle, seam] = [between(0, TAU), SEAMS[left % 3 ? 2 : 1]];
      for (let fleck = 0; fleck < 9; fleck++) {
        const [x, y] = [Math.cos(angle) * seam + between(-0.6, 0.6), Math.sin(angle) * seam + between(-0.6, 0.6)];
        smudge(brush, '#34806c', x, y, between(0.08, 0.55), 0.3);
      }
    }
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
  texture.repeat.set(8, 8);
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
