import { Instances } from 'nightloop/browser';
import {
  AdditiveBlending,
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  ShaderMaterial,
  Uniform,
  Vector4,
} from 'three';
import { floorHeight } from '../../../../components/house/layout/layout';
import { SIDES } from '../../../../components/house/layout/sides';
import { HOUSE } from '../../../../components/house/rules/look';
import { MOONBEAMS } from '../craft/material';
import type { Stage } from '../stage';
import { bakeLightField } from './light-field';

const VERTEX = `
varying vec2 vUv;
varying vec3 vView, vWorld;
void main() {
  vUv = uv;
  vWorld = (instanceMatrix * vec4(position, 1.0)).xyz;
  vView = (viewMatrix * vec4(vWorld, 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(vView, 1.0);
}`;

const FRAGMENT = `
uniform vec3 moon;
uniform float time;
varying vec2 vUv;
varying vec3 vView, vWorld;
void main() {
  float facing = abs(dot(normalize(cross(dFdx(vView), dFdy(vView))), normalize(vView)));
  float rays = 0.7 + 0.3 * sin(vUv.x * 23.0 + sin(vWorld.x + vWorld.z + time * 0.25) * 1.5);
  float body = max(0.0, sin(vUv.x * 3.1416)) * smoothstep(0.0, 0.08, vUv.y) * (1.0 - vUv.y);
  gl_FragColor = vec4(moon * 0.02 * rays * body * smoothstep(0.0, 0.4, facing) * smoothstep(0.4, 2.0, length(vView)), 1.0);
}`;

/** Veils that run from a window to the floor, upright and flat, so that the shaft has body from any side. */
function shaftGeometry(): BufferGeometry {
  const { width, height, sill } = HOUSE.window;
  const veils = [-0.33, 0, 0.33].flatMap((offset) => [
    [offset * width, 0, offset * width, height],
    [-width / 2, (0.55 + offset) * height, width / 2, (0.55 + offset) * height],
  ]);
  const [positions, uvs]: number[][] = [[], []];
  for (const veil of veils) {
    for (const corner of [0, 1, 2, 1, 3, 2]) {
      const [u, v] = [corner & 1, corner >> 1];
      const [x, y] = veil.slice(u * 2);
      const depth = (v * (y + sill)) / MOONBEAMS.down;
      positions.push(x + depth * MOONBEAMS.aside, y - depth * MOONBEAMS.down, depth);
      uvs.push(u, v);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
}

/** Bakes the level's soft light, and gives the nearest windows in sight their pools and shafts. */
export function showMoonlight({ view, layout, plan, material: { light }, sight }: Stage): void {
  const field = bakeLightField(layout, plan);
  light.moonField.value = field.moon;
  light.lampField.value = field.lamp;
  light.fieldOrigin.value = field.origin;
  light.fieldSize.value = field.size;
  view.onDispose(() => [field.moon, field.lamp].forEach((texture) => texture.dispose()));

  const time = new Uniform(0);
  const veil = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { moon: light.moon, time },
    blending: AdditiveBlending,
    side: DoubleSide,
    transparent: true,
    depthWrite: false,
  });
  const shafts = new Instances(shaftGeometry(), veil);
  view.root.add(shafts.mesh);
  const windows = layout.rooms.map((room) =>
    room.windows.map(({ x, z, side }) => ({
      pane: new Vector4(x, floorHeight(room) + HOUSE.window.sill, z, SIDES[SIDES[side].opposite].turn),
      bounds: new Vector4(room.x, room.z, room.x + room.width, room.z + room.depth),
    })),
  );
  const { position: eye } = view.camera;
  view.onFrame((frame) => {
    const shown = [...sight.rooms]
      .flatMap((room) => windows[room])
      .sort((a, b) => eye.distanceToSquared(a.pane) - eye.distanceToSquared(b.pane))
      .slice(0, MOONBEAMS.most);
    shown.forEach(({ pane, bounds }, index) => {
      light.panes.value[index].copy(pane);
      light.paneRooms.value[index].copy(bounds);
      shafts.add(pane, pane.w);
    });
    light.paneCount.value = shown.length;
    shafts.flush();
    time.value = frame.time;
  });
}
