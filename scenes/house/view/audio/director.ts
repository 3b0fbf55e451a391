import { type Entity, lerp, type Point, RunEnded } from 'nightloop';
import { Mind, MONSTER_STATES, Monster, Spotted } from 'nightloop/monsters';
import { Vector3 } from 'three';
import { ObjectiveDone, ResidentAppeared, SecretOpened, SwarmBegan } from '../../../../components/house/events';
import { Hider, Mover, Survivor, Swarmed } from '../../../../components/house/player';
import { holds, Progress, Tension } from '../../../../components/house/progress';
import { SURVIVAL } from '../../../../components/house/rules/survival';
import type { Mood } from '../mood';
import { onTitle, type Stage } from '../stage';
import type { SoundName } from './sounds';

type State = (typeof MONSTER_STATES)[number];

/** By `Monster.kind`. */
const VOICES: readonly Readonly<Record<State | 'step', SoundName>>[] = [
  {
    step: 'residentStep',
    patrol: 'residentPatrol',
    investigate: 'residentInvestigate',
    chase: 'residentChase',
    search: 'residentSearch',
    attack: 'residentAttack',
    recover: 'residentRecover',
  },
  {
    step: 'broodmotherStep',
    patrol: 'broodmotherPatrol',
    investigate: 'broodmotherInvestigate',
    chase: 'broodmotherChase',
    search: 'broodmotherSearch',
    attack: 'broodmotherAttack',
    recover: 'broodmotherRecover',
  },
];
/** The least seconds between two calls in one state. */
const CALLS_EVERY: Readonly<Record<State, number>> = {
  patrol: 2.8,
  investigate: 3.5,
  chase: 3,
  search: 4.5,
  attack: 9,
  recover: 9,
};
const STEP_METRES = 0.85;
const STING_EVERY_SECONDS = 12;
const DRONE = { quiet: 0.6, buildUp: 1, peak: 1, lull: 0.15 } as const;

/** Footsteps and a voice for each state, from the few monsters that are nearest. */
function voiceMonsters({ view }: Stage, mood: Mood): void {
  const { world, sounds, random } = view;
  const heard = new Map<Entity, { mouth: Vector3; trod: Vector3; state: State; callAt: number }>();
  view.onFrame(({ time }) => {
    for (const monster of heard.keys()) if (!mood.nearest.includes(monster)) heard.delete(monster);
    for (const monster of world.outcome === 'running' ? mood.nearest : []) {
      const voices = VOICES[world.read(Monster).kind[monster]];
      const state = MONSTER_STATES[world.read(Mind).state[monster]];
      const track = heard.get(monster) ?? {
        mouth: new Vector3(),
        trod: new Vector3(),
        state,
        callAt: time + random.random(),
      };
      heard.set(monster, track);
      view.positionOf(monster, track.mouth).y += 1;
      if (track.mouth.distanceTo(track.trod) > STEP_METRES)
        sounds.play(voices.step, { at: track.trod.copy(track.mouth) });
      if (state === track.state && time < track.callAt) continue;
      sounds.play(voices[state], { at: track.mouth });
      Object.assign(track, { state, callAt: time + CALLS_EVERY[state] * random.between(1, 1.4) });
    }
  });
}

/** The player's own heart and lungs. */
function voiceBody({ view }: Stage, mood: Mood): void {
  const { world, sounds } = view;
  const mover = world.read(Mover);
  let [beatAt, breathAt] = [0, 0];
  view.onFrame(({ time }) => {
    const { player } = view;
    if (world.outcome !== 'running') return;
    const wounds = 1 - world.read(Survivor).health[player] / SURVIVAL.health;
    const tired = 1 - mover.stamina[player];
    const fear = Math.max(mood.panic, mood.dread, wounds - 0.3, mover.holdingBreath[player] * tired);
    if (fear > 0.25 && time > beatAt) {
      sounds.play('heart', { volume: fear });
      beatAt = time + lerp(1.1, 0.42, fear);
    }
    const effort = Math.max(tired, world.has(player, Hider) ? 0.45 : 0);
    if (effort > 0.4 && !mover.holdingBreath[player] && time > breathAt) {
      sounds.play('breath', { volume: effort * 1.6, rate: lerp(0.9, 1.4, tired) });
      breathAt = time + lerp(SURVIVAL.breathEverySeconds, 1.05, tired);
    }
  });
}

/** Weather, the house settling, and music in three layers that follow the danger. */
function score(stage: Stage, mood: Mood): void {
  const { view, layout, plan } = stage;
  const { world, sounds, random, camera } = view;
  const [wind, rain, mains, drone, dread, chase, skitter] = (
    ['wind', 'rain', 'mains', 'drone', 'dread', 'chase', 'skitter'] as const
  ).map((name) => sounds.loop(name, { volume: 0 }));
  let [now, settleAt, stungAt] = [0, 6, -Infinity];
  const sting = (): void => {
    if (now - stungAt > STING_EVERY_SECONDS) sounds.play('sting');
    stungAt = now;
  };
  view.on(Spotted, ({ prey }) => prey === view.player && sting());
  view.on(SwarmBegan, ({ player }) => player === view.player && sting());
  view.on(ResidentAppeared, sting);
  view.on(SecretOpened, () => sounds.play('progress', { rate: 0.5 }));
  view.on(ObjectiveDone, () => sounds.play('progress'));
  if (world.level > 1) sounds.play('progress');
  view.on(
    RunEnded,
    () =>
      world.read(Progress).death?.by === 'spiders' && world.outcome === 'lost' && sounds.play('sting', { rate: 0.6 }),
  );
  view.onFrame(({ time }) => {
    now = time;
    const room = layout.rooms[plan.roomAt(camera.position)];
    const glass = Math.min(1, (room?.windows.length ?? 0) / 4);
    const { phase } = world.read(Tension);
    wind.volume = 0.5 + glass * 0.5;
    rain.volume = room?.area === 'conservatory' ? 2 : 0.15 + glass * 0.7;
    mains.volume = Number(holds(world.read(Progress), 'power')) * (room?.area === 'boiler' ? 4 : 1);
    drone.volume = stage.tableau?.outside?.dawn ? 0 : DRONE[phase];
    dread.volume = Math.max(mood.dread, phase === 'buildUp' ? 0.25 : 0) * (1 - mood.panic * 0.5);
    chase.volume = Math.max(0, mood.panic - 0.35) / 0.65;
    skitter.volume = Number(
      stage.tableau?.brood
        ? stage.tableau.brood.wrapped < 1
        : world.has(view.player, Swarmed) && world.outcome === 'running',
    );
    if (time < settleAt) return;
    settleAt = time + random.between(9, 22);
    const nearby: Point = random.pick(plan.roomsNear(camera.position, 4)) ?? camera.position;
    sounds.play(onTitle(stage) ? 'progress' : 'settle', onTitle(stage) ? { rate: 0.75 } : { at: nearby });
  });
}

export function directAudio(stage: Stage, mood: Mood): void {
  for (const part of [voiceMonsters, voiceBody, score]) part(stage, mood);
}
