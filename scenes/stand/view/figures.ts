import { type Entity, Player } from 'nightloop';
import type { Loader, Model, View } from 'nightloop/browser';
import { Mind, Monster, STATE } from 'nightloop/monsters';
import { Color, Mesh } from 'three';
import { KIND } from '../../../components/stand/rules';
import { Dead, Hit, Living } from '../../../components/stand/state';
import bearerUrl from './bearer.glb';
import bruteUrl from './brute.glb';
import shamblerUrl from './shambler.glb';
import skitterUrl from './skitter.glb';
import wardenUrl from './warden.glb';

const RISING_SECONDS = 0.9;
const SHADES = ['#ffffff', '#a8c8b0', '#8c9cc0', '#d0b088', '#687878'].map((colour) => new Color(colour));
/** By kind: its scale, the metres of one loop of Walk, and a share of the frame's triangles. */
const DRAWN = [
  { size: 1, stride: 1.7, triangles: 3_000_000 },
  { size: 1.1, stride: 1.8, triangles: 400_000 },
  { size: 0.9, stride: 2.2, triangles: 150_000 },
  { size: 1.08, stride: 2, triangles: 50_000 },
];

/** By kind, and then the bearer. */
export async function loadFigures(loader: Loader): Promise<Model[]> {
  const models = await Promise.all(
    [shamblerUrl, skitterUrl, bruteUrl, wardenUrl, bearerUrl].map((url) => loader.model(url)),
  );
  for (const { scene } of models) scene.traverse((part) => Object.assign(part, { castShadow: part instanceof Mesh }));
  return models;
}

/** One crowd for each kind. The runtime animates, culls and simplifies them, and lets the fallen lie. */
export function showFigures(view: View, models: readonly Model[]): void {
  const { world } = view;
  const [{ kind }, { state }, { roseAt }] = [world.read(Monster), world.read(Mind), world.read(Dead)];
  const clip = (one: Entity, speed: number): string => {
    if (state[one] >= STATE.attack) return 'Attack';
    if (kind[one] !== KIND.warden && world.time - roseAt[one] < RISING_SECONDS) return 'Rise';
    return speed > 0.25 ? 'Walk' : 'Idle';
  };
  const crowds = DRAWN.map(({ size, stride, triangles }, index) =>
    view.crowd(index === KIND.warden ? [Living, Monster] : [Dead], {
      model: models[index],
      only: (one) => kind[one] === index,
      clip,
      once: ['Attack', 'Rise'],
      strides: { Walk: stride },
      lastClip: 'Die',
      linger: 2.5,
      scale: (one) => size * (0.92 + (one % 7) * 0.035),
      tint: (one) => SHADES[index >= KIND.brute ? 0 : one % SHADES.length],
      glow: index === KIND.shambler ? '#989898' : '#ffffff',
      flash: '#ffd9a0',
      shadowDistance: 50,
      triangles: view.settings.peek().quality === 'low' ? triangles / 3 : triangles,
    }),
  );
  const bearer = view.crowd([Player], {
    model: models[DRAWN.length],
    clip: (_, speed) => (world.outcome === 'lost' ? 'Die' : speed > 0.5 ? 'Walk' : 'Idle'),
    once: ['Die'],
    strides: { Walk: 2.4 },
    scale: 1.25,
    flash: '#ff3020',
    shadowDistance: 100,
  });
  view.on(Hit, ({ victim }) => {
    for (const crowd of [...crowds, bearer]) crowd.flash(victim);
  });
}
