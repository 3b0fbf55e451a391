import { Player } from 'nightloop';
import { defineView, paintSurface } from 'nightloop/browser';
import { Monster } from 'nightloop/monsters';
import { BoxGeometry, ConeGeometry, Mesh, MeshStandardMaterial, SphereGeometry } from 'three';
import { Ball, Tally, Toss, Tossed } from '../scene';

export default defineView({
  title: 'Yard',
  tagline: 'A little of everything',
  look: { lights: { glows: 1, spots: 1, shadows: 1 }, ambientOcclusion: 0.5 },
  sounds: {
    beep: {
      seconds: 0.6,
      caption: 'Beep',
      echo: 0,
      make({ oscillator }) {
        const tone = oscillator();
        return () => tone(440);
      },
    },
  },
  load: () => ({
    tiles: paintSurface({
      size: 64,
      metres: 0.1,
      paint(colour, height, size) {
        colour.fillStyle = '#8a8378';
        colour.fillRect(0, 0, size, size);
        height.strokeRect(0, 0, size, size);
      },
    }),
  }),
  mount(view, { tiles }) {
    const solid = (geometry, color) =>
      Object.assign(new Mesh(geometry, new MeshStandardMaterial({ color })), { castShadow: true });
    const ball = () => solid(new SphereGeometry(0.2, 8, 6), 'gold');
    view.root.add(
      Object.assign(new Mesh(new BoxGeometry(16, 0.01, 10), new MeshStandardMaterial(tiles)), { receiveShadow: true }),
    );
    view.bind([Player], () => solid(new BoxGeometry(0.6, 2, 0.6), 'skyblue'));
    view.bind([Monster], () => solid(new ConeGeometry(0.4, 2, 8), 'crimson'));
    view.bind([Ball], ball);
    view.warm(ball());
    view.lights.sky.intensity = 0.6;
    Object.assign(view.lights.spots[0], { intensity: 150 }).position.set(0, 8, 3);
    view.camera.position.set(0, 11, 9);
    view.camera.lookAt(0, 0, 0);
    view.sounds.listenFrom({ x: 0, y: 0, z: 0 });
    view.on(Tossed, () => view.sounds.play('beep', { at: view.positionOf(view.player) }));
    const tosses = view.signal(() => view.world.read(Tally).tosses);
    const Hud = () => (
      <p class="tally">
        Tosses: {tosses} <kbd>{view.input.prompt(Toss)}</kbd>
      </p>
    );
    view.hud(<Hud />);
  },
});
