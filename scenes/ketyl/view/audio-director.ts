import { clamp, type Point, Position } from 'nightloop';
import type { View } from 'nightloop/browser';
import { MathUtils } from 'three';
import { fieldOf } from '../../../components/ketyl/arc';
import { crawlersWithin, Heart } from '../../../components/ketyl/creatures';
import * as events from '../../../components/ketyl/events';
import { hoverY, isEnding } from '../../../components/ketyl/rules';
import { type Spot, spotOf } from '../../../components/ketyl/spots';
import { Gauges, Still } from '../../../components/ketyl/still';
import { ASCEND_TIME, SCORE } from '../../../components/ketyl/tuning';
import { MUSIC } from './music';
import { EFFECTS } from './sounds';

export const SOUNDS = { ...EFFECTS, ...MUSIC };
type SoundView = View<keyof typeof SOUNDS>;

/** Chains and runs of beads climb this scale, in semitones, which keeps them in the music's key. */
const SCALE = [0, 3, 5, 7, 10, 12, 15, 17] as const;
const BEAD_RUN_SECONDS = 0.7;
/** How quickly, per second, a loop follows its wanted volume. */
const FADE = { music: 1.5, effects: 14 } as const;
const THREAT = { range: 7, crawlers: 30 } as const;

const stepUp = (steps: number): number => 2 ** (SCALE[Math.min(steps, SCALE.length - 1)] / 12);

function playEffects({ on, sounds, world }: SoundView): void {
  const playedOn = new Map<string, number>();
  /** Many things may die on one tick; each sound plays once for them all. */
  const play = (name: keyof typeof EFFECTS, spot?: Spot, rate = 1): void => {
    if (playedOn.get(name) === world.tick) return;
    playedOn.set(name, world.tick);
    sounds.play(name, { at: spot && { x: spot.x, y: hoverY(world.level), z: spot.z }, rate });
  };
  let beads = { count: 0, at: 0 };
  on(events.Fanned, ({ reach }) => play('discharge', undefined, 1 / Math.sqrt(reach)));
  on(events.Fizzled, () => play('fizzle'));
  on(events.Dashed, () => play('dash'));
  on(events.Hurt, () => play('hurt'));
  on(events.ChargeLow, () => play('lowCharge'));
  on(events.WetnessHigh, () => play('highWetness'));
  on(events.BeadTaken, () => {
    beads = { count: world.time - beads.at < BEAD_RUN_SECONDS ? beads.count + 1 : 0, at: world.time };
    play('bead', undefined, stepUp(beads.count));
  });
  on(events.ChainEnded, ({ kills }) => {
    if (kills >= SCORE.killsPerMultiple)
      play('chain', undefined, stepUp(Math.floor(kills / SCORE.killsPerMultiple) - 1));
  });
  on(events.Killed, (death) => play(death.kind === 'crawler' ? 'pop' : 'burst', death));
  on(events.Wounded, (at) => play('wound', at));
  on(events.Deflected, (at) => play('clang', at));
  on(events.Burst, (burst) => burst.cause === 'peroxide' && play('peroxide', burst));
  on(events.DripLanded, (at) => play('drip', at));
  on(events.WoundUp, (at) => play(at.kind === 'cyst' ? 'snarl' : 'swell', at));
  on(events.Spat, (at) => play('spit', at));
  on(events.Budded, (at) => play('bud', at));
  on(events.HeartBeat, ({ pulse }) => play(pulse ? 'roar' : 'beat', undefined, pulse ? 1.8 : 1));
  on(events.StageBroken, () => play('roar'));
  on(events.HuskWoke, () => play('husk'));
  on(events.GiftTaken, () => play('gift'));
  on(events.Resealed, () => play('reseal'));
  on(events.Unsealed, () => play('open', undefined, 2 / 3));
  on(events.RiserCleared, () => play('open'));
  on(events.PhaseChanged, ({ phase }) => {
    if (phase === 'intro' || phase === 'ascending') play('rise');
    if (phase === 'quenched' || phase === 'distilled') play(phase);
  });
}

function mixLoops(view: SoundView): void {
  const { world, sounds } = view;
  const names = ['bells', 'bass', 'drums', 'alarm', 'simmer', 'skitter', 'sizzle', 'steam', 'draught'] as const;
  const loops = new Map(names.map((name) => [name, sounds.loop(name, { volume: 0 })]));
  const heardOn = { sizzle: -Infinity, steam: -Infinity };
  view.on(events.Soaked, () => Object.assign(heardOn, { sizzle: world.tick }));
  view.on(events.Dried, () => Object.assign(heardOn, { steam: world.tick }));
  view.onFrame(({ dt, time }) => {
    const { phase } = world.read(Still);
    const { wetness, held } = world.read(Gauges);
    const position = world.read(Position);
    const near = crawlersWithin(fieldOf(world), spotOf(position, view.player), THREAT.range);
    const mean = (axis: keyof Point): number =>
      near.reduce((sum, crawler) => sum + position[axis][crawler], 0) / near.length;
    const threat = Math.min(1, near.length / THREAT.crawlers);
    const playing = Number(phase === 'play' && view.screen.peek() === 'playing');
    const danger = world.query(Heart).length > 0 ? 1 : Math.min(1, threat * 0.7 + wetness * 0.6 + world.level * 0.05);
    const wanted = {
      bells: Number(!isEnding(phase)),
      bass: Number(phase === 'ascending') || playing,
      drums: playing * clamp(danger * 4 - 0.6, 0, 1),
      alarm: playing * clamp(danger * 3 - 1.7, 0, 1),
      simmer: 1,
      skitter: playing * Math.sqrt(threat),
      sizzle: playing * Number(world.tick - heardOn.sizzle < 3),
      steam: playing * Number(world.tick - heardOn.steam < 3),
      draught: playing * Number(held > 0),
    };
    for (const [name, loop] of loops) {
      const { volume = 0 } = loop;
      // The loops go on from the plate below, so a new plate must not fade them in from silence.
      loop.volume =
        time === 0 ? wanted[name] : MathUtils.damp(volume, wanted[name], name in MUSIC ? FADE.music : FADE.effects, dt);
      if (name === 'draught' && held > 0) loop.rate = 1 + held / ASCEND_TIME;
      if (name === 'skitter' && near.length > 0) loop.at = { x: mean('x'), y: mean('y'), z: mean('z') };
    }
  });
}

/** Listens to the bus, and hears from where the ketyl is. */
export function directAudio(view: SoundView): void {
  const ear = view.positionOf(view.player);
  view.sounds.listenFrom(ear);
  view.onFrame(() => view.positionOf(view.player, ear));
  playEffects(view);
  mixLoops(view);
}
