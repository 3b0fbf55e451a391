import { FloorPlan, Player } from 'nightloop';
import { type Bound, buildMesh, defineView, type MeshBuilder } from 'nightloop/browser';
import { Monster } from 'nightloop/monsters';
import { Cheese, Move, Nibbled } from '../../../components/starter/rules';
import { cat, cheese, kitchen, mouse } from './models';

/** The runtime places and turns a bound object. This adds a bounce. */
function bouncing(build: (model: MeshBuilder) => void, beat: number): Bound {
  const object = buildMesh(build).mesh();
  return { object, update: ({ time }) => object.scale.set(1, 1 + 0.06 * Math.sin(time * beat), 1) };
}

/** The picture and the sound. A view reads the run, and never writes it. */
export default defineView({
  title: 'Midnight Snack',
  tagline: 'Eat all the cheese. The cat can hear you chew.',
  look: { background: '#141a33', grain: 0.01, lights: { spots: 1, shadows: 1 } },
  sounds: {
    squeak: {
      seconds: 0.3,
      caption: 'Squeak',
      make({ oscillator, envelope }) {
        const tone = oscillator('triangle');
        return (t) => tone(1100 + 3000 * t) * envelope(t, 0.01, 0.07);
      },
    },
  },
  mount(view) {
    const { world, lights, camera } = view;
    view.root.add(kitchen(world.read(FloorPlan)));
    view.bind([Player], () => bouncing(mouse, 14));
    view.bind([Monster], () => bouncing(cat, 5));
    view.instances([Cheese], buildMesh(cheese).mesh());
    view.on(Nibbled, () => view.sounds.play('squeak'));

    lights.sky.color.set('#7d8cff');
    lights.sky.intensity = 0.7;
    const [lamp] = lights.spots;
    Object.assign(lamp, { intensity: 420, angle: 0.9, penumbra: 0.7 }).color.set('#ffd9a0');
    lamp.position.set(6, 10, 7);
    lamp.target.position.set(7, 0, 5);
    view.onFrame(() => {
      const back = Math.max(1, 1.4 / camera.aspect);
      camera.position.set(7, 9.6 * back, 5.6 + 5.4 * back);
      camera.lookAt(7, 0, 5.6);
    });

    const left = view.signal(() => world.query(Cheese).length);
    view.hud(
      <h2 style={{ textAlign: 'center' }}>
        <kbd>{view.input.prompt(Move)}</kbd> Cheese left: {left}
      </h2>,
    );
  },
});
