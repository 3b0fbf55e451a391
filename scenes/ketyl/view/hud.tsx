import type { ReadonlySignal } from '@preact/signals';
import type { ReadWorld } from 'nightloop';
import type { View } from 'nightloop/browser';
import type { VNode } from 'preact';
import { Color } from 'three';
import { Flesh, Heart, Root } from '../../../components/ketyl/creatures';
import { HuskWoke } from '../../../components/ketyl/events';
import { GIFTS, type GiftName } from '../../../components/ketyl/gifts';
import { plateOf } from '../../../components/ketyl/plates';
import { isEnding } from '../../../components/ketyl/rules';
import { Gauges, Still, Tally } from '../../../components/ketyl/still';
import { CHARGE, HIGH_WETNESS, LOW_CHARGE, STILL } from '../../../components/ketyl/tuning';
import { clockOf, figureOf } from '../../common/figures';
import { annotate } from './annotations';
import { GiftSign } from './gift-looks';
import { colourOfWetness } from './palette';
import { BESTS, bestsFrom, counts } from './records';
import { StillSketch } from './still-sketch';
import { HEART_STAGES, LAST_LINES, PLATE_NOTES } from './words';

const SHOWN_SECONDS = { arrival: 4, lastLine: 6 } as const;
const FLASK = 'M19 4h14M21 4v17C11 25 5 33 5 43a21 21 0 0 0 42 0c0-10-6-18-16-22V4';

interface Readings {
  readonly plate: number;
  readonly task: string;
  readonly score: number;
  /** The score to beat; 0 if there is none, or if this run cannot set one. */
  readonly best: number;
  readonly chain: number;
  readonly clock: string;
  readonly charge: number;
  readonly wetPercent: number;
  readonly gifts: readonly GiftName[];
  readonly heart?: { readonly stage: number; readonly percent: number };
}

function taskOf(world: ReadWorld): string {
  const roots = world.query(Root).length;
  if (world.read(Gauges).riserClear) return 'Hold over the riser';
  if (roots > 0) return `Burn ${roots} ${roots === 1 ? 'root' : 'roots'}`;
  return plateOf(world.level).heart ? 'Burn the heart' : 'Burn the clog';
}

function read({ world, records }: View): Readings {
  const { gifts } = world.read(Still);
  const { runSeconds, charge, wetness } = world.read(Gauges);
  const { health, full } = world.read(Flesh);
  const [heart] = [...world.query(Heart)].map((entity) => ({
    stage: world.read(Heart).stage[entity],
    percent: Math.ceil((100 * health[entity]) / full[entity]),
  }));
  return {
    plate: world.level,
    task: taskOf(world),
    score: world.read(Tally).score,
    best: counts(world) && records.counts ? bestsFrom(records.get(BESTS)).score : 0,
    chain: world.read(Tally).longestChain,
    clock: clockOf(runSeconds),
    charge: Math.floor(charge),
    wetPercent: Math.floor(wetness * 100),
    gifts,
    heart,
  };
}

function Flask({ charge, wetPercent }: Readings): VNode {
  const colour = colourOfWetness(wetPercent / 100, new Color()).getStyle();
  return (
    <div class="k-gauges">
      <svg viewBox="0 0 52 66" aria-hidden="true">
        <clipPath id="k-flask">
          <path d={FLASK} />
        </clipPath>
        <rect clip-path="url(#k-flask)" y={60 - wetPercent * 0.46} width="52" height="66" fill={colour} stroke="none" />
        <path d={FLASK} />
        <path d="M11 43q0-7 6-12" opacity="0.6" />
      </svg>
      <div>
        <p class={wetPercent >= HIGH_WETNESS * 100 ? 'k-threat' : undefined}>
          <b>{wetPercent}%</b> wet
        </p>
        <p class="k-charge" data-low={charge < LOW_CHARGE} role="img" aria-label={`Charge ${charge} of ${CHARGE.full}`}>
          {Array.from({ length: CHARGE.full }, (_, pip) => (
            <i key={pip} data-full={pip < charge} />
          ))}
        </p>
      </div>
    </div>
  );
}

function Margins({ readings }: { readings: ReadonlySignal<Readings> }): VNode {
  const { plate, task, score, best, chain, clock, gifts, heart } = readings.value;
  return (
    <>
      <div class="k-plate">
        <StillSketch plate={plate} />
        <div>
          <small>
            Plate {plate} of {STILL.plates}
          </small>
          <h2>{plateOf(plate).name}</h2>
          <p>{task}</p>
        </div>
      </div>
      <div class="k-score">
        <b>{figureOf(score)}</b>
        {best > 0 && (
          <p class="k-best" data-beaten={score >= best} style={{ '--share': Math.min(1, score / best) }}>
            {score >= best ? 'best yet!' : `best ${figureOf(best)}`}
          </p>
        )}
        <small>
          {clock} · longest chain {chain}
        </small>
      </div>
      <Flask {...readings.value} />
      <ul class="k-gifts">
        {gifts.map((name) => (
          <li key={name}>
            <span>{GIFTS[name].title}</span> <GiftSign name={name} />
          </li>
        ))}
      </ul>
      {heart && (
        <div class="k-heart">
          <div style={{ '--left': `${heart.percent}%` }} />
          {HEART_STAGES[heart.stage - 1]}
        </div>
      )}
    </>
  );
}

function Aside({ words }: { words: ReadonlySignal<readonly string[]> }): VNode | null {
  const [line, by] = words.value;
  if (!line) return null;
  return (
    <p key={line} class="k-aside" role="status">
      {line}
      {by && <small>{by}</small>}
    </p>
  );
}

export function showHud(view: View): void {
  const { world } = view;
  let wokeAt = -Infinity;
  view.on(HuskWoke, () => {
    wokeAt = world.read(Gauges).runSeconds;
  });
  const words = view.signal(() => {
    const { runSeconds, plateSeconds } = world.read(Gauges);
    const husk = LAST_LINES.at(world.level - 1);
    if (husk && runSeconds - wokeAt < SHOWN_SECONDS.lastLine) return [`“${husk.line}”`, `${husk.name} Ketyl`];
    return plateSeconds < SHOWN_SECONDS.arrival ? [PLATE_NOTES[world.level - 1]] : [];
  });
  const over = view.signal(() => isEnding(world.read(Still).phase));
  view.hud(
    <div class="k-hud" data-over={over}>
      {annotate(view)}
      <Margins readings={view.signal(() => read(view))} />
      <Aside words={words} />
    </div>,
  );
}
