import type { ReadonlySignal } from '@preact/signals';
import { FloorPlan, type ReadWorld } from 'nightloop';
import type { View } from 'nightloop/browser';
import { Mind, MONSTER_STATES, Monster } from 'nightloop/monsters';
import type { VNode } from 'preact';
import { Move, Sneak, Sprint, Throw, UseDoor } from '../../../components/horde/actions';
import { HordeOptions } from '../../../components/horde/options';
import { RULES, roomOn } from '../../../components/horde/rules';
import { figureOf } from '../../common/figures';
import { Survey } from './camera';
import type { Hint } from './lessons';
import { STATE_LOOKS } from './palette';

export interface Status {
  readonly hearts: number;
  readonly bells: number;
  readonly breath: number;
  readonly winded: boolean;
  readonly metresLeft: number;
  readonly progress: number;
  readonly hunted: boolean;
}

const ICONS = {
  heart:
    'M12 22C5 16 2 12.5 2 8.5 2 5.5 4.3 3 7.2 3c2 0 3.8 1.1 4.8 3 1-1.9 2.8-3 4.8-3C19.7 3 22 5.5 22 8.5c0 4-3 7.5-10 13.5z',
  bell: 'M12 1.5a2 2 0 0 1 2 2.3c3 .9 4 3.7 4 7.2s1 5.2 3 6.5V19H3v-1.5c2-1.3 3-3 3-6.5s1-6.3 4-7.2a2 2 0 0 1 2-2.3zM9.5 20h5a2.5 2.5 0 0 1-5 0z',
} as const;

function Pips({ icon, amount, most }: { icon: keyof typeof ICONS; amount: number; most: number }): VNode {
  return (
    <div class={`horde-pips horde-${icon}`} role="img" aria-label={`${Math.floor(amount)} of ${most} ${icon}s`}>
      {Array.from({ length: most }, (_, at) => (
        <svg key={at} viewBox="0 0 24 24" aria-hidden="true" data-full={amount >= at + 1}>
          <path d={ICONS[icon]} />
          <path d={ICONS[icon]} style={{ clipPath: `inset(${100 * Math.max(0, at + 1 - amount)}% 0 0)` }} />
        </svg>
      ))}
    </div>
  );
}

export function PlayerHud({
  view,
  status,
  hints,
}: {
  view: View;
  status: ReadonlySignal<Status>;
  hints: ReadonlySignal<readonly Hint[]>;
}): VNode {
  const { hearts, bells, breath, winded, metresLeft, progress, hunted } = status.value;
  return (
    <>
      <div class="horde-danger" data-on={hunted} />
      <div class="horde-vitals">
        <Pips icon="heart" amount={hearts} most={RULES.hearts} />
        <Pips icon="bell" amount={bells} most={RULES.bells.most} />
        <div class="horde-breath" data-winded={winded} style={{ '--share': breath }} />
      </div>
      <div class="horde-goal">
        <p>
          <b>{metresLeft}</b> m to the way out
        </p>
        <div style={{ '--share': progress }} />
      </div>
      {hints.value.map(({ action, text }) => (
        <p class="horde-lesson" key={text}>
          <kbd>{view.input.prompt(action)}</kbd> {text}
        </p>
      ))}
    </>
  );
}

/** Tells a player whose own map is as full as it may be why there are no more monsters on it. It fades by itself. */
export function MapNote({ view: { world } }: { view: View }): VNode | null {
  const { map, monsters } = world.read(HordeOptions);
  if (!map || monsters !== roomOn(world.read(FloorPlan).plan)) return null;
  return (
    <p class="horde-note" role="status">
      The horde is thinned to {figureOf(monsters)}: your map has room for no more.
    </p>
  );
}

export function Keys({ view, playing }: { view: View; playing: boolean }): VNode {
  return (
    <p class="horde-keys">
      {(playing ? [Sneak, Sprint, Throw, UseDoor, Survey] : [Move, Survey]).map((action) => (
        <span key={action.name}>
          <kbd>{view.input.prompt(action)}</kbd> {action.label}
        </span>
      ))}
    </p>
  );
}

/** How many monsters are in each state. */
export function census(world: ReadWorld): number[] {
  const counts = MONSTER_STATES.map(() => 0);
  const { state } = world.read(Mind);
  const monsters = world.query(Monster);
  for (let index = 0; index < monsters.length; index++) counts[state[monsters[index]]]++;
  return counts;
}

export function Legend({ counts }: { counts: ReadonlySignal<readonly number[]> }): VNode | null {
  if (counts.value.length === 0) return null;
  return (
    <section class="horde-legend" aria-label="The horde">
      <h2>
        {figureOf(counts.value.reduce((sum, count) => sum + count))} <small>monsters</small>
      </h2>
      {MONSTER_STATES.map((state, index) => (
        <p key={state} style={{ '--colour': STATE_LOOKS[state].colour }}>
          {STATE_LOOKS[state].label} <b>{figureOf(counts.value[index])}</b>
        </p>
      ))}
    </section>
  );
}
