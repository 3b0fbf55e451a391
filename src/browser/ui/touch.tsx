import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type ActionMap, touchBinding } from '../devices/action-map';
import { CENTRED } from '../devices/gamepad';

const STICK_PIXELS = 56;
const LOOK_RADIANS_A_PIXEL = 0.005;

interface Thumb {
  readonly id: number;
  readonly fromX: number;
  readonly fromY: number;
  readonly x: number;
  readonly y: number;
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
    if (looks) actions.turn((x - was.x) * LOOK_RADIANS_A_PIXEL, (was.y - y) * LOOK_RADIANS_A_PIXEL);
    else actions.sticks.touch[side] = { x: (x - was.fromX) / full, y: (was.fromY - y) / full };
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    if (thumb.peek()?.id !== pointerId) return;
    thumb.value = undefined;
    actions.sticks.touch[side] = CENTRED;
    hold(false);
  };
  const land = ({ pointerId: id, clientX: x, clientY: y }: PointerEvent): void => {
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

export function TouchControls({ actions }: { actions: ActionMap }): VNode {
  const uses = (side: 'left' | 'right'): boolean =>
    actions.actions.some((action) =>
      action.action === 'stick' ? action.side === side : action.action === 'look' && side === 'right',
    );
  const buttons = actions.actions.filter((action) => action.action === 'button' && action.touch !== false);
  return (
    <div class="nl-touch">
      {(['left', 'right'] as const).filter(uses).map((side) => (
        <Half key={side} actions={actions} side={side} />
      ))}
      <div class="nl-touch-buttons">
        {buttons.map((action) => {
          const set = (down: boolean) => (): void => actions.set(touchBinding(action), down);
          return (
            <button
              type="button"
              key={action.name}
              tabIndex={-1}
              onPointerDown={set(true)}
              onPointerUp={set(false)}
              onPointerCancel={set(false)}
            >
              {action.label}
            </button>
          );
        })}
      </div>
    </div>
  );
}
