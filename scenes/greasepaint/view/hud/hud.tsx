import type { View } from 'nightloop/browser';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { EVENTS } from '../../../../components/greasepaint/events';
import type { Portraits } from '../assets';
import type { Prompter } from '../prompter';
import type { SoundName } from '../sound/sounds';
import { Desk } from './desk';
import { Fight } from './fight';
import { mountFlourishes } from './flourishes';
import { Interval } from './interval';
import { bindKeys } from './keys';
import { mountLines } from './lines';
import { Primer } from './primer';
import { followFrame } from './theme';

function Hud({ desk, children }: { desk: Desk; children: ComponentChildren }): VNode {
  const { reward, clown, phase, focus } = desk.night.value;
  const table = useRef<HTMLElement>(null);
  const playing = desk.view.screen.value === 'playing';
  // A played card takes the keyboard's focus away with it, so hand that to whatever comes next.
  useLayoutEffect(() => {
    const element = table.current;
    if (!element || !playing || element.contains(document.activeElement)) return;
    const cards = [...element.querySelectorAll<HTMLElement>('[data-card]')];
    const playable = cards.find((card) => card.dataset.dear !== 'true');
    (
      cards.find((card) => card.dataset.card === String(focus)) ??
      playable ??
      element.querySelector<HTMLElement>('[data-onward]')
    )?.focus({
      preventScroll: true,
    });
  });
  const putDown = ({ target }: PointerEvent): void => {
    if (target instanceof Element && !target.closest('button')) desk.putDown();
  };
  return (
    <main ref={table} onPointerDown={putDown} class="gp-table" data-menu data-phase={phase} aria-label="GREASEPAINT">
      {reward && (desk.primerShown ? <Primer desk={desk} /> : <Interval desk={desk} reward={reward} />)}
      {clown && <Fight desk={desk} />}
      {children}
    </main>
  );
}

export function mountHud(view: View<SoundName>, prompter: Prompter, portraits: Portraits): void {
  const desk = new Desk(view, prompter, portraits);
  const Subtitle = mountLines(view, prompter);
  const Flourishes = mountFlourishes(desk);
  followFrame(view);
  bindKeys(desk);
  view.on(EVENTS.clownDie, () => view.records.update('taught', () => true));
  view.hud(
    <Hud desk={desk}>
      <Subtitle />
      <Flourishes />
    </Hud>,
  );
}
