import type { ComponentChildren, MouseEventHandler, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { faceOf } from '../../../../components/greasepaint/night';
import { SEASON } from '../../../../components/greasepaint/season';
import { CardFace, cardLabel } from './card';
import type { Desk } from './desk';
import { glossaryOf } from './words';

const PILE_NAMES = { deck: 'Draw', discard: 'Discard', exhaust: 'Exhaust', library: 'Cards owned' } as const;
type Pile = keyof typeof PILE_NAMES;

function Page({ desk, title, children }: { desk: Desk; title: string; children: ComponentChildren }): VNode {
  const close = useRef<HTMLButtonElement>(null);
  const [opener] = useState(document.activeElement);
  useLayoutEffect(() => {
    close.current?.focus();
    return () => {
      desk.guard.appears('table');
      // The table is inert until this render is over.
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
    };
  }, []);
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

/** Safari gives a clicked button no focus, and the page needs to know where to hand it back. */
function opens(desk: Desk, page: VNode): MouseEventHandler<HTMLButtonElement> {
  return ({ currentTarget }) => {
    currentTarget.focus();
    desk.view.panel(page);
  };
}

export function PileButton({ desk, pile }: { desk: Desk; pile: Pile }): VNode {
  return (
    <button type="button" class="gp-small" onClick={opens(desk, <PilePage desk={desk} pile={pile} />)}>
      <b>{desk.night.value[pile].length}</b> {PILE_NAMES[pile]}
    </button>
  );
}

export function RulesButton({ desk }: { desk: Desk }): VNode {
  const night = desk.night.value;
  const changes = SEASON.slice(1, night.number).map(({ name, rule }) => [name, rule]);
  const page = (
    <Page desk={desk} title="House rules">
      <div class="gp-glossary">
        {[...changes, ...Object.entries(glossaryOf(night))].map(([word, meaning]) => (
          <p key={word}>
            <b>{word}.</b> {meaning}
          </p>
        ))}
      </div>
    </Page>
  );
  return (
    <button type="button" class="gp-small" onClick={opens(desk, page)}>
      <b aria-hidden="true">?</b> Rules
    </button>
  );
}
