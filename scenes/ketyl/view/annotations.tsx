import type { ReadonlySignal } from '@preact/signals';
import type { View } from 'nightloop/browser';
import type { VNode } from 'preact';
import { Run } from '../../../components/ketyl/core';
import { cards } from './labels/cards';
import type { Label } from './labels/label';
import { markers } from './labels/markers';
import { listenForShouts } from './labels/shouts';
import { teach } from './labels/teacher';

const classOf = (styles: Label['styles']): string => styles.flatMap((style) => (style ? `k-${style}` : [])).join(' ');

function Labels({ labels }: { labels: ReadonlySignal<readonly Label[]> }): VNode {
  return (
    <>
      {labels.value.map(({ key, kind, styles, x, y, text, detail, turn }) => (
        <div key={key} class={classOf(['label', kind, ...styles])} style={{ '--x': `${x}vw`, '--y': `${y}vh` }}>
          {kind === 'lesson' && (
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
  const playing = (): boolean => view.world.read(Run).phase === 'play';
  const [lessons, shouts] = [teach(view, () => playing() && cards(view).length === 0), listenForShouts(view)];
  let latest: Label[] = [];
  view.onFrame(({ dt }) => {
    latest = [...(playing() ? [...markers(view), ...cards(view), ...lessons()] : []), ...shouts(dt)];
  });
  return <Labels labels={view.signal(() => latest)} />;
}
