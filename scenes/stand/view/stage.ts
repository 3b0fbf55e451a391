import { clamp, lerp, smoothstep } from 'nightloop';
import type { View } from 'nightloop/browser';
import { Color, FogExp2, Mesh, MeshBasicMaterial, SphereGeometry, Vector3 } from 'three';
import { RULES } from '../../../components/stand/rules';
import { Dead, Night } from '../../../components/stand/state';
import { BRAZIERS } from '../../../components/stand/yard';

/** The camera looks at a point `ahead` of the bearer and `up`. It draws back from `near` to `far` as the field fills. */
const SHOTS = {
  title: { back: 19, pitch: 0.13, yaw: -0.08, ahead: 6, aside: -3.4, up: 3.4 },
  near: { back: 34, pitch: 0.76, yaw: 0, ahead: 4.5, aside: 0, up: 0 },
  far: { back: 47, pitch: 0.56, yaw: 0, ahead: 12, aside: 0, up: 0 },
  dawn: { back: 44, pitch: 0.24, yaw: -0.3, ahead: 14, aside: 4, up: 2 },
};
const MOON = { light: new Color('#a8cdff'), sky: new Color('#5a86b8'), haze: new Color('#14284a') };
const SUN = { light: new Color('#ffb868'), sky: new Color('#b0b8ff'), haze: new Color('#ff9a58') };
const LIGHT_FROM = { moon: new Vector3(-38, 52, 22), sun: new Vector3(44, 26, -50) };
const SHADOW_METRES = 46;

function frame(view: View): void {
  const { world, camera } = view;
  const [bearer, focus] = [new Vector3(), new Vector3()];
  const fullness = (): number => clamp(Math.log(1 + world.query(Dead).length / 250) / 4, 0, 1);
  let drawnBack = fullness();
  Object.assign(camera, { fov: 38, near: 2, far: 400 }).updateProjectionMatrix();
  view.onFrame(({ dt }) => {
    const [day, isTitle] = [daylight(view), view.screen.peek() === 'title'];
    if (day === 0) drawnBack = lerp(drawnBack, fullness(), 1 - Math.exp(-dt * 0.8));
    const shot = (key: keyof typeof SHOTS.near): number =>
      isTitle ? SHOTS.title[key] : lerp(lerp(SHOTS.near[key], SHOTS.far[key], drawnBack), SHOTS.dawn[key], day);
    const upright = Math.max(1, Math.sqrt(1.1 / camera.aspect));
    view.positionOf(view.player, bearer);
    focus.set(upright > 1 ? 0 : shot('aside'), shot('up'), -shot('ahead')).add(bearer);
    camera.position.setFromSphericalCoords(shot('back') * upright, Math.PI / 2 - shot('pitch'), shot('yaw')).add(focus);
    camera.lookAt(focus);
  });
}

/** From 0 all night to 1 once the sun is up. */
function daylight({ world }: View): number {
  const { phase, left } = world.read(Night);
  return phase === 'dawn' ? smoothstep(1.6 * (1 - left / RULES.night.dawnSeconds)) : 0;
}

function light(view: View): void {
  const { world, lights, scene } = view;
  const [at, fog] = [new Vector3(), new FogExp2(MOON.haze)];
  const orb = new Mesh(new SphereGeometry(9), new MeshBasicMaterial({ fog: false }));
  Object.assign(scene, { fog, background: fog.color });
  view.root.add(orb);
  const shadow = { left: -SHADOW_METRES, right: SHADOW_METRES, top: SHADOW_METRES, bottom: -SHADOW_METRES, far: 160 };
  Object.assign(lights.sun.shadow.camera, shadow).updateProjectionMatrix();
  lights.sun.shadow.normalBias = 0.08;
  lights.sun.target.position.set(0, 0, -6);

  view.onFrame(({ time }) => {
    const day = daylight(view);
    fog.color.lerpColors(MOON.haze, SUN.haze, day * day);
    fog.density = view.screen.peek() === 'title' ? 0.02 : 0.0052;
    view.grade.saturation = lerp(1.12, 1.35, day);
    lights.sky.color.lerpColors(MOON.sky, SUN.sky, day);
    lights.sky.intensity = lerp(0.7, 1.8, day);
    lights.sun.color.lerpColors(MOON.light, SUN.light, day);
    lights.sun.intensity = lerp(2.2, 10, day);
    lights.sun.position.lerpVectors(LIGHT_FROM.moon, LIGHT_FROM.sun, day);
    orb.position.set(day > 0 ? 80 : 52, day > 0 ? lerp(-20, 5, day) : 30, -210);
    orb.material.color.copy(lights.sun.color).multiplyScalar(lerp(2.5, 30, day));

    const waver = (seed: number): number =>
      view.settings.peek().flashing ? 1 + 0.07 * Math.sin(time * 9 + seed * 2) : 1;
    const { x, y, z } = view.positionOf(view.player, at);
    lights.glow({ x, y: y + 5.5, z: z - 1.5 }, '#ffc470', world.outcome === 'lost' ? 10 : 160 * waver(0), 20);
    BRAZIERS.forEach(({ place, properties }, index) => {
      lights.glow({ ...place, y: place.y + 3.5 }, '#ffa040', Number(properties.light) * waver(index), 22);
    });
  });
}

/** The camera and the lights. */
export function setStage(view: View): void {
  frame(view);
  light(view);
}
