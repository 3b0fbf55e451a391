import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { faceOf } from '../../../../components/greasepaint/night';
import { CardFace, cardLabel } from './card';
import type { Desk } from './desk';
import { GLOSSARY } from './words';

const PILE_NAMES = { deck: 'Draw', discard: 'Discard', exhaust: 'Exhaust', library: 'Cards owned' } as const;
type Pile = keyof typeof PILE_NAMES;

function Page({ desk, title, children }: { desk: Desk; title: string; children: ComponentChildren }): VNode {
  const close = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => close.current?.focus(), []);
  return (
    <div class="gp-page" role="dialog" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button ref={close} type="button" class="gp-button" onClick={() => desk.view.panel(undefined)}>
          Close
        </button>
      </header>
      {children}
    </div>
  );
}

function PilePage({ desk, pile }: { desk: Desk; pile: Pile }): VNode {
  const night = desk.night.value;
  // Sorted, or the draw pile would give its order away.
  const copies = night[pile].toSorted((a, b) => faceOf(a).localeCompare(faceOf(b)) || a.uid - b.uid);
  return (
    <Page desk={desk} title={pile === 'library' ? PILE_NAMES[pile] : `${PILE_NAMES[pile]} pile`}>
      {copies.length === 0 && <p>Nothing here.</p>}
      <div class="gp-pile">
        {copies.map((copy) => {
          const card = { id: faceOf(copy), night, marked: copy.uid === night.marked };
          return (
            <div key={copy.uid} role="img" aria-label={cardLabel(card)}>
              <CardFace {...card} />
            </div>
          );
        })}
      </div>
    </Page>
  );
}

export function PileButton({ desk, pile }: { desk: Desk; pile: Pile }): VNode {
  return (
    <button type="button" class="gp-small" onClick={() => desk.view.panel(<PilePage desk={desk} pile={pile} />)}>
      <b>{desk.night.value[pile].length}</b> {PILE_NAMES[pile]}
    </button>
  );
}

export function RulesButton({ desk }: { desk: Desk }): VNode {
  const page = (
    <Page desk={desk} title="House rules">
      <div class="gp-glossary">
        {Object.entries(GLOSSARY).map(([word, meaning]) => (
          <p key={word}>
            <b>{word}.</b> {meaning}
          </p>
        ))}
      </div>
    </Page>
  );
  return (
    <button type="button" class="gp-small" onClick={() => desk.view.panel(page)}>
      <b aria-hidden="true">?</b> Rules
    </button>
  );
}
