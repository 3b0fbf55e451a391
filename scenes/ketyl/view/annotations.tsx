import type { ReadonlySignal } from '@preact/signals';
import { Position } from 'nightloop';
import type { View } from 'nightloop/browser';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { spotOf } from '../../../components/ketyl/spots';
import { Gift, Still } from '../../../components/ketyl/still';
import { GiftSign } from './gift-looks';
import { arrangeLabels } from './labels/arrange';
import { cards } from './labels/cards';
import { type Label, onScreen } from './labels/label';
import { markers } from './labels/markers';
import { listenForShouts } from './labels/shouts';
import { teach } from './labels/teacher';

const classOf = (styles: Label['styles']): string => styles.flatMap((style) => (style ? `k-${style}` : [])).join(' ');

function Labels({ labels }: { labels: ReadonlySignal<readonly Label[]> }): VNode {
  useLayoutEffect(arrangeLabels);
  return (
    <>
      {labels.value.map(({ key, kind, styles, x, y, text, detail, gift, turn }) => (
        <div key={key} class={classOf(['label', kind, ...styles])} style={{ '--x': `${x}vw`, '--y': `${y}vh` }}>
          {kind === 'lesson' && (
            <svg viewBox="0 0 60 40" aria-hidden="true">
              <path d="M58 6C38 2 16 10 4 35M2 21l2 14 13-6" />
            </svg>
          )}
          {turn !== undefined && <i style={{ rotate: `${turn}rad` }} />}
          <p>
            <b>
              {gift && <GiftSign name={gift} />}
              {text}
            </b>
            {detail && <span>{detail}</span>}
          </p>
        </div>
      ))}
    </>
  );
}

/** Keeps writing off the ketyl and off the gifts. */
function clearings(view: View): Label[] {
  return [view.player, ...view.world.query(Gift)].map((entity) => {
    const at = onScreen(view, spotOf(view.world.read(Position), entity), 0.8);
    return { ...at, key: `clear${entity}`, kind: 'clear', styles: [], text: '' };
  });
}

/** The notebook's hand over the picture: lessons, gift cards, scores and edge markers. */
export function annotate(view: View): VNode {
  const playing = (): boolean => view.world.read(Still).phase === 'play';
  const [lessons, shouts] = [teach(view, () => playing() && cards(view).length === 0), listenForShouts(view)];
  // A paused page may be turned on its side, with no frame to move the writing.
  addEventListener('resize', arrangeLabels);
  view.onDispose(() => removeEventListener('resize', arrangeLabels));
  let latest: Label[] = [];
  view.onFrame(({ dt }) => {
    latest = [
      ...(playing() ? [...markers(view), ...cards(view), ...lessons()] : []),
      ...shouts(dt),
      ...clearings(view),
    ];
  });
  return <Labels labels={view.signal(() => latest)} />;
}
