import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ButtonAction } from '../../input/actions';
import { type ActionMap, touchBinding } from '../devices/action-map';
import { CENTRED } from '../devices/gamepad';

const STICK_PIXELS = 56;
const LOOK_RADIANS_A_PIXEL = 0.005;
/** A mouse that moves less than this while a button is down has clicked, and not dragged. */
const CLICK_PIXELS = 5;

interface Thumb {
  readonly id: number;
  readonly fromX: number;
  readonly fromY: number;
  readonly x: number;
  readonly y: number;
}

function dragView(actions: ActionMap, from: { x: number; y: number }, x: number, y: number): void {
  actions.turn((x - from.x) * LOOK_RADIANS_A_PIXEL, (from.y - y) * LOOK_RADIANS_A_PIXEL);
}

/** Half of the screen: a stick that appears under the thumb, or, in first person, a pad to drag the view with. */
function Half({ actions, side }: { actions: ActionMap; side: 'left' | 'right' }): VNode {
  const thumb = useSignal<Thumb | undefined>(undefined);
  const looks = side === 'right' && actions.lookAction !== undefined;
  const hold = (down: boolean): void => {
    for (const action of actions.actions) {
      if (action.action === 'stick' && action.side === side && action.touchHolds)
        actions.set(touchBinding(action.touchHolds), down);
    }
  };
  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const was = thumb.peek();
    if (was?.id !== pointerId) return;
    thumb.value = { ...was, x, y };
    const full = Math.max(STICK_PIXELS, Math.hypot(x - was.fromX, y - was.fromY));
    if (looks) dragView(actions, was, x, y);
    else actions.sticks.touch[side] = { x: (x - was.fromX) / full, y: (was.fromY - y) / full };
  };
  const lift = ({ pointerId, pointerType, button }: PointerEvent): void => {
    const was = thumb.peek();
    if (was?.id !== pointerId) return;
    if (pointerType === 'mouse' && Math.hypot(was.x - was.fromX, was.y - was.fromY) < CLICK_PIXELS)
      for (const down of [true, false]) actions.set(`Mouse${button}`, down);
    thumb.value = undefined;
    actions.sticks.touch[side] = CENTRED;
    hold(false);
  };
  const land = ({ pointerId: id, clientX: x, clientY: y, pointerType, target }: PointerEvent): void => {
    // A finger is captured by itself.
    if (pointerType === 'mouse' && target instanceof Element) target.setPointerCapture(id);
    thumb.value ??= { id, fromX: x, fromY: y, x, y };
    hold(true);
  };
  const { x, y } = actions.sticks.touch[side];
  return (
    <div
      class={`nl-half nl-half-${side}`}
      onPointerDown={land}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {thumb.value && !looks && (
        <div class="nl-stick" style={{ left: `${thumb.value.fromX}px`, top: `${thumb.value.fromY}px` }}>
          <div style={{ translate: `${x * STICK_PIXELS}px ${-y * STICK_PIXELS}px` }} />
        </div>
      )}
    </div>
  );
}

/** In first person the thumb that holds it also drags the view, since the other is walking: one can turn while running. */
function TouchButton({ actions, action }: { actions: ActionMap; action: ButtonAction }): VNode {
  const thumb = useRef<{ x: number; y: number } | undefined>(undefined);
  const land = ({ clientX: x, clientY: y }: PointerEvent): void => {
    thumb.current = { x, y };
    actions.set(touchBinding(action), true);
  };
  const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (!thumb.current || !actions.lookAction) return;
    dragView(actions, thumb.current, x, y);
    thumb.current = { x, y };
  };
  const lift = (): void => {
    thumb.current = undefined;
    actions.set(touchBinding(action), false);
  };
  return (
    <button
      type="button"
      tabIndex={-1}
      onPointerDown={land}
      onPointerMove={move}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {action.label}
    </button>
  );
}

export function TouchControls({ actions }: { actions: ActionMap }): VNode | null {
  const byThumbs = actions.device.value === 'touch';
  if (!byThumbs && !(actions.dragsToLook && actions.lookAction)) return null;
  const uses = (side: 'left' | 'right'): boolean =>
    actions.actions.some((action) =>
      action.action === 'stick' ? byThumbs && action.side === side : action.action === 'look' && side === 'right',
    );
  const buttons = actions.actions.filter((action) => action.action === 'button').filter(({ touch }) => touch !== false);
  return (
    <div class="nl-touch">
      {(['left', 'right'] as const).filter(uses).map((side) => (
        <Half key={side} actions={actions} side={side} />
      ))}
      {byThumbs && (
        <div class="nl-touch-buttons">
          {buttons.map((action) => (
            <TouchButton key={action.name} actions={actions} action={action} />
          ))}
        </div>
      )}
    </div>
  );
}
