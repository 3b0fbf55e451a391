import { Heading, Position, Rotation } from 'nightloop';
import { defineView } from 'nightloop/browser';
import * as three from 'three';
import { Marcher } from '../scene';
import { mannequin } from './mannequin';
import * as probes from './probes';

/** An empty lit stage. Its tests draw on it through `window.stage`, and may name a model in `window.modelUrl`. */
export default defineView({
  title: 'Throng',
  look: { background: '#405060', bloom: 0, vignette: 0, grain: 0, lights: { glows: 0, sun: 'shadows' } },
  load: async (loader) => ({ model: await loader.model(window.modelUrl ?? (await mannequin())), load: loader.model }),
  mount(view, { model, load }) {
    const { sky, sun } = view.lights;
    sky.intensity = 1.2;
    sun.intensity = 2;
    sun.position.set(20, 40, 10);
    sun.target.position.set(0, 0, -15);
    Object.assign(sun.shadow.camera, { left: -25, right: 25, top: 25, bottom: -25 }).updateProjectionMatrix();
    const ground = new three.Mesh(
      new three.PlaneGeometry(2000, 2000),
      new three.MeshStandardMaterial({ color: '#776' }),
    );
    ground.receiveShadow = true;
    view.root.add(ground.rotateX(-Math.PI / 2));
    view.camera.far = 1000;
    view.camera.position.set(0, 3.5, 5);
    view.camera.lookAt(0, 0, -6);
    window.stage = { ...probes, view, model, load, ground, three, Marcher, Position, Heading, Rotation };
    window.onMount?.(window.stage);
  },
});
