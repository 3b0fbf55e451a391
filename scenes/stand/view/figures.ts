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
const SHADES = ['#ffffff', '#c4d4c8', '#a9b4c8', '#d8c8b0', '#8c9c98'].map((colour) => new Color(colour));
/** By kind: the metres of one loop of Walk, and a share of the frame's triangles. */
const DRAWN = [
  { stride: 1.7, triangles: 1_200_000 },
  { stride: 1.8, triangles: 200_000 },
  { stride: 2.2, triangles: 150_000 },
  { stride: 2, triangles: 50_000 },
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
  const crowds = DRAWN.map(({ stride, triangles }, index) =>
    view.crowd(index === KIND.warden ? [Living, Monster] : [Dead], {
      model: models[index],
      only: (one) => kind[one] === index,
      clip,
      once: ['Attack', 'Rise'],
      strides: { Walk: stride },
      lastClip: 'Die',
      linger: 2.5,
      scale: (one) => (index === KIND.warden ? 1.1 : 0.92 + (one % 7) * 0.035),
      tint: (one) => SHADES[index === KIND.warden ? 0 : one % SHADES.length],
      glow: index === KIND.shambler ? '#c0c0c0' : '#ffffff',
      flash: '#ffd9a0',
      shadowDistance: 50,
      triangles,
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
