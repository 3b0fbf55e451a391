import type { ReadonlySignal } from '@preact/signals';
import { clamp, type Entity, Position } from 'nightloop';
import type { View } from 'nightloop/browser';
import type { VNode } from 'preact';
import { Vector3 } from 'three';
import { Run } from '../../../components/ketyl/core';
import { Cyst, Root, Spitter } from '../../../components/ketyl/creatures';
import { ChargeLow, GiftTaken, Scored, WetnessHigh } from '../../../components/ketyl/events';
import { GIFT_NAMES, GIFTS } from '../../../components/ketyl/gifts';
import { plateOf, type Spot } from '../../../components/ketyl/plates';
import { plateY } from '../../../components/ketyl/rules';
import { distanceBetween, spotOf } from '../../../components/ketyl/steering';
import { Gift, HUSK_STATE, Husk } from '../../../components/ketyl/still';
import { SCORE } from '../../../components/ketyl/tuning';
import { LESSONS, type Lesson } from './lessons';
import { figureOf } from './words';

/** Writing that is pinned to a place on the plate. `x` and `y` are percentages of the screen. */
interface Label {
  readonly key: string;
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly detail?: string;
  readonly turn?: number;
}

interface Shout extends Spot, Pick<Label, 'key' | 'kind' | 'text' | 'detail'> {
  left: number;
}

const MOST = { lessons: 2, shouts: 3 } as const;
const SHOUT_SECONDS = 1.3;
/** A new shout silences an older one this near. */
const SHOUT_SPACING = 3.5;
const CARD_RANGE = 8;
/** Percentages: how far out markers sit and how far apart, and where notes turn round to stay on the screen. */
const EDGE = { x: 46, upright: 40, y: 43, spacing: 5, flips: 68, top: 25 } as const;

function onScreen({ camera, world }: View, { x, z }: Spot, height = 0.5): { x: number; y: number } {
  const seen = new Vector3(x, plateY(world.level) + height, z).project(camera);
  return { x: 50 + seen.x * 50, y: 50 - seen.y * 50 };
}

function markers(view: View): Label[] {
  const { world } = view;
  const named = (
    text: string,
    kind: string,
    entities: Iterable<Entity>,
  ): (Spot & Pick<Label, 'key' | 'kind' | 'text'>)[] =>
    [...entities].map((entity) => ({ ...spotOf(world.read(Position), entity), key: `${text}${entity}`, kind, text }));
  const asleep = [...world.query(Husk)].filter((husk) => world.read(Husk).state[husk] === HUSK_STATE.asleep);
  return [
    { ...plateOf(world.level).riser, key: 'riser', kind: 'way', text: 'riser' },
    ...named('husk', 'husk', asleep),
    ...named('root', 'root', world.query(Root)),
    ...named('spitter', 'threat', world.query(Spitter)),
    ...named('cyst', 'threat', world.query(Cyst)),
  ].flatMap((mark) => {
    const seen = onScreen(view, mark);
    const [right, down] = [seen.x - 50, seen.y - 50];
    if (Math.max(Math.abs(right), Math.abs(down)) < 50) return [];
    const across = view.camera.aspect < 1 ? EDGE.upright : EDGE.x;
    const scale = Math.min(across / Math.abs(right), EDGE.y / Math.abs(down));
    const turn = Math.atan2(right * view.camera.aspect, -down);
    return [
      {
        key: mark.key,
        kind: `marker k-${mark.kind}`,
        text: mark.text,
        x: 50 + right * scale,
        y: 50 + down * scale,
        turn,
      },
    ];
  });
}

function spacedOut(labels: readonly Label[]): Label[] {
  const overlap = (one: Label, other: Label): boolean => Math.hypot(one.x - other.x, one.y - other.y) < EDGE.spacing;
  return labels.filter((label, index) => !labels.slice(0, index).some((earlier) => overlap(label, earlier)));
}

function cards(view: View): Label[] {
  const { world } = view;
  const position = world.read(Position);
  const gifts = [...world.query(Gift)].sort((a, b) => position.x[a] - position.x[b]);
  if (!gifts.some((gift) => distanceBetween(position, gift, view.player) < CARD_RANGE)) return [];
  const { x, y } = onScreen(view, spotOf(position, world.query(Husk)[0]));
  return gifts.map((gift, side) => {
    const { title, effect } = GIFTS[GIFT_NAMES[world.read(Gift).name[gift]]];
    return {
      key: title,
      kind: `card k-side${side}${y < EDGE.top ? ' k-downward' : ''}`,
      text: title,
      detail: effect,
      x,
      y,
    };
  });
}

function teach(view: View): (dt: number) => Label[] {
  const shown = new Map<Lesson, number>();
  const lessons = LESSONS.filter(({ plates }) => plates.includes(view.world.level));
  return (dt) => {
    const labels: Label[] = [];
    for (const lesson of lessons) {
      const seconds = shown.get(lesson) ?? 0;
      const subject = seconds < lesson.seconds && labels.length < MOST.lessons && lesson.subject(view.world);
      if (!subject) continue;
      const { x, y } = onScreen(view, subject);
      const crowded = labels.some((other) => Math.abs(other.x - x) < 24 && Math.abs(other.y - y) < 15);
      if (crowded || x !== clamp(x, 2, 98) || y !== clamp(y, 4, 96)) continue;
      shown.set(lesson, seconds + dt);
      const kind = `lesson${x > (view.camera.aspect < 1 ? 50 : EDGE.flips) ? ' k-leftward' : ''}${y < EDGE.top ? ' k-downward' : ''}`;
      labels.push({ key: `lesson${LESSONS.indexOf(lesson)}`, kind, text: lesson.text(view.input), x, y });
    }
    return labels;
  };
}

function shout(view: View): (dt: number) => Label[] {
  let shouts: Shout[] = [];
  let count = 0;
  const add = ({ x, z }: Spot, kind: string, text: string, detail?: string): void => {
    shouts = [
      ...shouts.filter((old) => Math.hypot(old.x - x, old.z - z) > SHOUT_SPACING).slice(1 - MOST.shouts),
      { key: `shout${count++}`, kind: `shout k-${kind}`, text, detail, x, z, left: SHOUT_SECONDS },
    ];
  };
  const ketyl = (): Spot => spotOf(view.world.read(Position), view.player);
  view.on(Scored, (scored) => {
    const { chain, points } = scored;
    if (chain >= SCORE.killsPerMultiple)
      add(scored, chain >= SCORE.killsPerMultiple * 4 ? 'great' : 'chain', `chain ${chain}`, `+${figureOf(points)}`);
    else if (chain === 0) add(scored, 'points', `+${figureOf(points)}`);
  });
  view.on(GiftTaken, (gift) => add(gift, 'husk', GIFTS[gift.name].title));
  view.on(ChargeLow, () => add(ketyl(), 'points', 'low charge'));
  view.on(WetnessHigh, () => add(ketyl(), 'threat', 'Nearly quenched!'));
  return (dt) => {
    for (const each of shouts) each.left -= dt;
    shouts = shouts.filter(({ left }) => left > 0);
    return shouts.map(({ key, kind, text, detail, ...at }) => ({
      key,
      kind,
      text,
      detail,
      ...onScreen(view, at, 2 + (SHOUT_SECONDS - at.left) * 1.5),
    }));
  };
}

function Labels({ labels }: { labels: ReadonlySignal<readonly Label[]> }): VNode {
  return (
    <>
      {labels.value.map(({ key, kind, x, y, text, detail, turn }) => (
        <div key={key} class={`k-label k-${kind}`} style={{ '--x': `${x}vw`, '--y': `${y}vh` }}>
          {kind.startsWith('lesson') && (
            <svg viewBox="0 0 60 40" aria-hidden="true">
              <path d="M58 6C38 2 16 10 4 35M2 21l2 14 13-6" />
            </svg>
          )}
          {turn !== undefined && <i style={{ rotate: `${turn}rad` }} />}
          <p>
            <b>{text}</b>
            {detail && <span>{detail}</span>}
          </p>
        </div>
      ))}
    </>
  );
}

/** The notebook's hand over the picture: lessons, gift cards, scores and edge markers. */
export function annotate(view: View): VNode {
  const [lessons, shouts] = [teach(view), shout(view)];
  let latest: Label[] = [];
  view.onFrame(({ dt }) => {
    const offered = cards(view);
    const playing = view.world.read(Run).phase === 'play';
    latest = [
      ...(playing ? [...spacedOut(markers(view)), ...(offered.length > 0 ? offered : lessons(dt))] : []),
      ...shouts(dt),
    ];
  });
  return <Labels labels={view.signal(() => latest)} />;
}
