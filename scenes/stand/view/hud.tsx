import { distance, Nearby } from 'nightloop';
import type { View } from 'nightloop/browser';
import type { VNode } from 'preact';
import { type Boon, blastSeconds, boonPrice, RULES, WAVES } from '../../../components/stand/rules';
import { Bearer, Blast, Build, Choose, Dead, Ember, Health, Move, Night } from '../../../components/stand/state';
import { GAPS, isInTheDark, KEEP } from '../../../components/stand/yard';
import { planOf } from './works';

/** Each boon's name, what it does, and its icon as a path in a square of 24. */
// biome-ignore format: a table
export const CARDS: Readonly<Record<Boon, readonly [name: string, effect: string, icon: string]>> = {
  nail: ['Coffin Nail', 'Bolts hit harder, and pierce more of them.', 'M3 21 21 3m-6 0h6v6M6 12l6 6M10 8l6 6'],
  wick: ['Quick Wick', 'Bolts fly more often.', 'M14 2 5 14h6l-1 8 9-12h-6z'],
  fork: ['Forked Flame', 'One more bolt in each volley.', 'M12 22V3M12 22 3 7m9 15 9-15M9 6l3-4 3 4'],
  thunder: ['Thunderclap', 'The blast is wider, deadlier and sooner ready.', 'M12 8a4 4 0 1 0 .01 0M12 1v4m0 14v4M1 12h4m14 0h4M4 4l3 3m10 10 3 3M4 20l3-3M17 7l3-3'],
  pitch: ['Black Pitch', 'Fire spreads wider, and burns hotter for longer.', 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6l2 3c2-3 2-6 2-10'],
  oak: ['Thorned Oak', 'Barricades are stouter, and wound those who tear at them.', 'M3 21 11 4M11 21 3 4m10 17 8-17m0 17L13 4M1 13h22'],
  muster: ['The Muster', 'More and hardier wardens, and the fallen rally in the fight.', 'M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM12 6v12M8 10h8'],
  heart: ['Stout Heart', 'More health, and it comes back as you fight.', 'M12 21C-4 10 6-1 12 7c6-8 16 3 0 14'],
};
const WORK = { build: 'Barricade', mend: 'Mend', dismantle: 'Take down' } as const;
const WAYS: Readonly<Record<string, string>> = {
  gate: 'the north gate',
  breach: 'the west breach',
  bridge: 'the east bridge',
};

export const figureOf = (count: number): string => count.toLocaleString('en');
const clockOf = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function lessonsFor(view: View) {
  const { world } = view;
  const near = (metres: number): number =>
    world.read(Nearby).within(world.query(Dead), view.positionOf(view.player), metres);
  return view.teach([
    { name: 'move', action: Move, text: 'Move. Your lantern fights by itself.' },
    { name: 'blast', action: Blast, linger: 2, due: () => near(RULES.blast.radius) >= 4, text: 'Throw them back' },
    {
      name: 'build',
      action: Build,
      due: () => GAPS.includes(planOf(view).site),
      text: 'Bar the gap. Bolts fly over a barricade.',
    },
    {
      action: undefined,
      due: () => world.query(Ember).length > 4 && world.read(Night).wave === 0,
      text: 'Go near embers to gather them. They buy boons.',
    },
    {
      action: undefined,
      due: () => world.read(Night).wave === 2 && distance(view.positionOf(view.player), KEEP.place) > 8,
      text: 'The terrace to the south has only two ways up.',
    },
  ]);
}

export function showHud(view: View): void {
  const { world, input } = view;
  const lessons = lessonsFor(view);
  const night = view.signal(() => ({
    phase: world.read(Night).phase,
    wave: world.read(Night).wave,
    left: Math.max(0, Math.ceil(world.read(Night).left)),
  }));
  const dead = view.signal(() => figureOf(world.query(Dead).length));
  const hasStrayed = view.signal(() => isInTheDark(view.positionOf(view.player)));
  const purse = view.signal(() => {
    const { embers, offer, ranks } = world.read(Bearer);
    return { embers, offer, ranks };
  });
  const vitals = view.signal(() => {
    const [{ points, full }, { ranks, readyAt }] = [world.read(Health), world.read(Bearer)];
    const { work, price } = planOf(view);
    const charge = Math.min(1, 1 - (readyAt.blast - world.time) / blastSeconds(ranks));
    return {
      health: Math.max(0, Math.ceil(points[view.player])),
      full: full[view.player],
      charge: Math.floor(charge * 30) / 30,
      rest: Math.floor(Math.min(1, 1 - (readyAt.build - world.time) / RULES.barricade.seconds) * 30) / 30,
      work,
      price,
    };
  });

  function Clock(): VNode {
    const { phase, wave, left } = night.value;
    const { name, ways } = WAVES[wave];
    const until = phase === 'lull' ? 'they rise in' : wave === WAVES.length - 1 ? 'dawn in' : 'the bell in';
    const from = ways.length > 2 ? 'every side' : ways.map((way) => WAYS[way]).join(' and ');
    const banner =
      phase === 'toll' ? ['The Bell', 'lays all who are left'] : [name, `${figureOf(WAVES[wave].count)} from ${from}`];
    return (
      <>
        <header class="stand-clock">
          <p>
            Wave {wave + 1} of {WAVES.length}
          </p>
          {phase !== 'toll' && (
            <p>
              <i>{until}</i> <b>{clockOf(left)}</b>
            </p>
          )}
        </header>
        {phase !== 'wave' && (
          <div class="stand-banner" key={phase}>
            <h2>{banner[0]}</h2>
            <p>{banner[1]}</p>
          </div>
        )}
      </>
    );
  }

  function Vitals(): VNode {
    const { health, full, charge, rest, work, price } = vitals.value;
    const { embers } = purse.value;
    return (
      <div class="stand-vitals">
        <p class="stand-bar" style={{ '--share': health / full, '--fill': '#c8301e' }}>
          Health <b>{health}</b>
        </p>
        <p class="stand-bar" data-ready={charge === 1} style={{ '--share': charge, '--fill': '#9a6a1c' }}>
          Blast <kbd>{input.prompt(Blast)}</kbd>
        </p>
        <p
          class="stand-bar"
          data-ready={!!work && price <= embers && rest === 1}
          style={{ '--share': rest, '--fill': '#4a3a2a' }}
        >
          {work ? `${WORK[work]} ◆${Math.abs(price)}` : 'It holds'} <kbd>{input.prompt(Build)}</kbd>
        </p>
        <p class="stand-tally">
          <b>◆ {embers}</b> <span>{dead.value !== '0' && `${dead.value} risen`}</span>
        </p>
      </div>
    );
  }

  function Offer(): VNode {
    const { embers, offer, ranks } = purse.value;
    return (
      <nav class="stand-offer" data-menu="hold" aria-label="Boons">
        <h2>
          A boon, for ◆{boonPrice(ranks)} of your {embers} embers
        </h2>
        {offer.map((boon, card) => (
          <button type="button" class="stand-card" key={card} onClick={() => view.cmd(Choose, { card })}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={CARDS[boon][2]} />
            </svg>
            <b>
              {CARDS[boon][0]} {ranks[boon] > 0 && ['II', 'III', 'IV'][ranks[boon] - 1]}
            </b>
            <span>{CARDS[boon][1]}</span>
          </button>
        ))}
        <button type="button" onClick={() => view.cmd(Choose, { card: -1 })}>
          Keep the rest for barricades
        </button>
      </nav>
    );
  }

  const Lesson = (): VNode[] =>
    lessons.value.map(({ action, text }) => (
      <p class="stand-lesson" key={text}>
        {action && <kbd>{input.prompt(action)}</kbd>} {text}
      </p>
    ));
  function Hud(): VNode | undefined {
    if (purse.value.offer.length > 0) return <Offer />;
    if (night.value.phase === 'dawn') return undefined;
    return (
      <>
        <Vitals />
        <Clock />
        {hasStrayed.value ? <p class="stand-lesson">The dark is eating you. Get back inside the walls!</p> : <Lesson />}
      </>
    );
  }
  view.hud(<Hud />);
}
