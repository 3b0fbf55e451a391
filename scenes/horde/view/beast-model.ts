import { TAU } from 'nightloop';
import { buildMesh, type Loader, type Model } from 'nightloop/browser';
import { MONSTER_STATES } from 'nightloop/monsters';
import { AnimationClip, Euler, Group, Mesh, Quaternion, QuaternionKeyframeTrack, VectorKeyframeTrack } from 'three';
import { GAME_MONSTERS, KIND } from '../../../components/horde/rules';
import { beastMaterial } from './beast-material';
import { BEASTS, type Beast, type Limb } from './beasts';

/** How a monster holds itself in a state, at a share of the way through the clip. */
interface Stance {
  readonly seconds: number;
  pose(share: number): { reach: number; lean: number };
  /** It plays once, and on the spot. */
  readonly blow?: boolean;
}

const { windUpSeconds, recoverSeconds } = GAME_MONSTERS.kinds[KIND.ghoul];
const held = (reach: number, lean: number, seconds = 3.7): Stance => ({ seconds, pose: () => ({ reach, lean }) });

const STANCES: Readonly<Record<(typeof MONSTER_STATES)[number], Stance>> = {
  patrol: held(0, 0),
  investigate: held(0.3, 0.12),
  chase: held(1, 0.3),
  search: held(0, 0, 1.25),
  attack: {
    seconds: windUpSeconds,
    pose: (share) => ({ reach: 1 + 1.4 * share, lean: 0.3 - 0.7 * share }),
    blow: true,
  },
  recover: {
    seconds: recoverSeconds,
    pose: (share) => ({ reach: 0.55 * (1 - share), lean: 0.55 * (1 - share) }),
    blow: true,
  },
};
const KEYS = 24;
const BOB_METRES = 0.06;

/** The names of the clips, by `Mind.state`. */
export const STANDING: readonly string[] = MONSTER_STATES;
export const WALKING = MONSTER_STATES.map((state) => (STANCES[state].blow ? state : `${state} on foot`));
export const BLOWS = MONSTER_STATES.filter((state) => STANCES[state].blow);

function turnOf(
  { pivot, beat = 0, swing = 0, sweep = 0, reach = 0 }: Limb,
  share: number,
  raised: number,
  walking: boolean,
): Euler {
  const wave = Math.sin((share + beat) * TAU);
  // One that stands still looks about with its head, and only sways the rest.
  const [forward, across] = walking ? [wave, wave] : [wave * 0.1, wave * (pivot[1] > 1 ? 2.4 : 0.3)];
  return new Euler(swing * forward - reach * raised, -sweep * across, 0, 'YXZ');
}

function clipOf(beast: Beast, name: string, { seconds, pose }: Stance, walking: boolean): AnimationClip {
  const shares = Array.from({ length: KEYS + 1 }, (_, key) => key / KEYS);
  const times = shares.map((share) => share * (walking ? 1 : seconds));
  const turning = (node: string, turnAt: (share: number) => Euler): QuaternionKeyframeTrack =>
    new QuaternionKeyframeTrack(
      `${node}.quaternion`,
      times,
      shares.flatMap((share) => new Quaternion().setFromEuler(turnAt(share)).toArray()),
    );
  const bob = (share: number): number[] => [0, walking ? Math.abs(Math.sin(share * TAU)) * BOB_METRES : 0, 0];
  return new AnimationClip(name, -1, [
    new VectorKeyframeTrack('body.position', times, shares.flatMap(bob)),
    turning('trunk', (share) => new Euler(pose(share).lean * beast.lean)),
    ...beast.limbs.map((limb, at) => turning(`limb${at}`, (share) => turnOf(limb, share, pose(share).reach, walking))),
  ]);
}

function modelOf(beast: Beast): Pick<Model, 'scene' | 'animations'> {
  const material = beastMaterial();
  const [scene, body, trunk] = ['beast', 'body', 'trunk'].map((name) => Object.assign(new Group(), { name }));
  trunk.position.set(...beast.hips);
  scene.add(body.add(trunk));
  beast.limbs.forEach(({ pivot: [x, y, z], planted, build }, at) => {
    const mesh = new Mesh(buildMesh(build).geometry().translate(-x, -y, -z), material);
    Object.assign(mesh, { name: `limb${at}`, castShadow: true, receiveShadow: true }).position.set(x, y, z);
    (planted ? body : trunk).attach(mesh);
  });
  const animations = MONSTER_STATES.flatMap((state, at) => [
    clipOf(beast, state, STANCES[state], false),
    ...(STANCES[state].blow ? [] : [clipOf(beast, WALKING[at], STANCES[state], true)]),
  ]);
  return { scene, animations };
}

/** By kind. */
export const loadBeasts = (loader: Loader): Promise<Model[]> =>
  Promise.all(BEASTS.map((beast) => loader.model(modelOf(beast))));
