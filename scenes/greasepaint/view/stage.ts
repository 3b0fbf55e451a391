import type { GameEvent } from 'nightloop';
import type { Burst, View } from 'nightloop/browser';
import { Beats } from '../../../components/greasepaint/beats';
import { CLOWNS, RUN } from '../../../components/greasepaint/clowns';
import { EVENTS } from '../../../components/greasepaint/events';
import type { CardId } from '../../../components/greasepaint/ids';
import { Night, type ReadNight } from '../../../components/greasepaint/night';
import type { Assets } from './assets';
import { Cinematics } from './cinematics';
import { stageCompany } from './clowns/company';
import type { Prompter } from './prompter';
import type { SoundName } from './sound/sounds';
import { BURSTS } from './tent/debris';
import { Tent } from './tent/tent';
import { flightOf, TIMING } from './timing';

const SPLASHES: Partial<Record<CardId, Burst>> = {
  pie: BURSTS.custard,
  seltzer: BURSTS.water,
  slapstick: BURSTS.sparks,
  knives: BURSTS.sparks,
  cannonball: { ...BURSTS.sparks, count: 90, speed: 10 },
};
const EMBERS_A_SECOND = 30;
const HUSH = { gain: 1.5, spread: 0.55, color: '#b9c8ff' };

function isPunchlineNext({ phase, clown }: ReadNight): boolean {
  return phase === 'fight' && clown?.id === RUN.finale && (clown.step + 1) % CLOWNS[clown.id].pattern.length === 0;
}

/** The picture: the tent, whoever is in the ring, what is thrown at them, and the camera. */
export function mountStage(view: View<SoundName>, prompter: Prompter, assets: Assets): void {
  const tent = new Tent(view, prompter, assets.tent);
  const debris = view.particles({ look: 'flake' });
  const cinematics = new Cinematics(view.camera, ({ lamp, sound, confetti }) => {
    if (lamp) tent.setLamp(lamp);
    if (sound) view.sounds.play(sound);
    if (sound === 'crowdLaugh' || sound === 'applause') tent.rouseHouse();
    if (confetti) debris.burst({ x: 0, y: 3.4, z: 0.5 }, BURSTS.confetti);
  });
  stageCompany(view, prompter, assets.company, (at) => tent.aimAt(at));

  const reframe = (): void => cinematics.frameFor(prompter.staged.clown?.id ?? null);
  reframe();
  prompter.on(EVENTS.actStart, reframe);
  prompter.on(EVENTS.rewardOffered, reframe);
  view.onRestore(() => {
    cinematics.stop();
    reframe();
  });
  for (const event of Object.values<GameEvent>(EVENTS)) {
    const beat = Beats.forEvent[event.name];
    if (beat) prompter.on(event, () => cinematics.play(beat));
  }

  // The house goes quiet for the finale's Punchline: the lamp closes in on him through your turn, and opens on the blow.
  prompter.on(EVENTS.turnStart, () => {
    if (!isPunchlineNext(view.world.read(Night))) return;
    tent.setLamp(HUSH);
    view.sounds.play('drumroll');
  });
  // A laugh borrows the lamp, and hands it back to the rig.
  prompter.on(EVENTS.playerLaugh, () =>
    prompter.after(
      Beats.list.laugh.path.at(-1)?.t ?? 0,
      () => isPunchlineNext(view.world.read(Night)) && tent.setLamp(HUSH),
    ),
  );
  prompter.on(EVENTS.clownActs, () => {
    if (!isPunchlineNext(prompter.staged)) return;
    prompter.after(TIMING.windUp, () => {
      tent.setLamp('rig');
      tent.rouseHouse();
      view.sounds.play('cymbal');
      debris.burst({ x: 0, y: 3.4, z: 0.5 }, BURSTS.confetti);
    });
  });

  prompter.on(EVENTS.cardPlayed, ({ card }) => {
    const splash = SPLASHES[card];
    const build = assets.company.find(({ puppet }) => puppet.id === prompter.staged.clown?.id)?.puppet.build;
    if (!splash || !build) return;
    prompter.after(flightOf(card), () => debris.burst({ x: 0, y: build.hip + build.head - 0.1, z: 0.5 }, splash));
  });

  view.onFrame(({ dt, time }) => {
    const { motion } = view.settings.peek();
    const shake = cinematics.update(dt, motion);
    if (shake > 0) view.shake(shake);
    if (view.screen.peek() === 'title') frameTitle(view, time * motion);
    const { phase, clown } = prompter.staged;
    if (phase === 'fight' && clown?.burn && view.random.random() < dt * EMBERS_A_SECOND) {
      debris.burst({ x: view.random.between(-0.45, 0.45), y: 0.05, z: 0.4 }, BURSTS.embers);
    }
  });
}

/** Close on the doorman, who stands clear of the title's text. */
function frameTitle({ camera }: View, time: number): void {
  const wide = camera.aspect > 1;
  camera.position.set(-0.5 + Math.sin(time * 0.2) * 0.15, 1.35, wide ? 3.3 : 4);
  camera.lookAt(wide ? -0.5 * camera.aspect : 0, wide ? 1.85 : 1.15, 0);
  camera.fov = wide ? 44 : 52;
}
