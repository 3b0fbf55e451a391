export type Way = 'up' | 'down' | 'left' | 'right';

const FOCUSABLE = 'button:not(:disabled), a[href], input:not([type=file]), select, [tabindex="0"]';
const STEPS: Readonly<Record<Way, readonly [number, number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};
/** Something in line is preferred to something nearer and off to the side. */
const SIDEWAYS_COST = 3;

/** The part of the page that arrows and gamepads move the focus in: the last element marked `data-menu`. */
export function focusScope(): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>('[data-menu]')].findLast((scope) => !scope.closest('[inert]'));
}

export function focusablesIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((element) => element.getClientRects().length > 0);
}

/** Focuses its `data-first` element, or else its first. */
export function focusFirstIn(scope: Element): void {
  (scope.querySelector<HTMLElement>('[data-first]') ?? focusablesIn(scope)[0])?.focus({ preventScroll: true });
}

/** Left and right change a slider or a list, which a gamepad has no other way to do. */
function adjust(element: Element, step: number): boolean {
  if (element instanceof HTMLInputElement && element.type === 'range') element.stepUp(step);
  else if (element instanceof HTMLSelectElement)
    element.selectedIndex = (element.selectedIndex + step + element.length) % element.length;
  else return false;
  for (const name of ['input', 'change']) element.dispatchEvent(new Event(name, { bubbles: true }));
  return true;
}

export function moveFocus(way: Way): void {
  const scope = focusScope();
  if (!scope) return;
  const candidates = focusablesIn(scope);
  const focused = document.activeElement;
  const [stepX, stepY] = STEPS[way];
  if (!focused || !candidates.some((each) => each === focused)) {
    candidates[0]?.focus();
    return;
  }
  if (stepX !== 0 && adjust(focused, stepX)) return;
  const from = focused.getBoundingClientRect();
  const costs = candidates.map((candidate) => {
    const to = candidate.getBoundingClientRect();
    const ahead =
      ((to.left + to.right - from.left - from.right) * stepX + (to.top + to.bottom - from.top - from.bottom) * stepY) /
      2;
    const aside =
      stepX === 0
        ? Math.max(0, to.left - from.right, from.left - to.right)
        : Math.max(0, to.top - from.bottom, from.top - to.bottom);
    return ahead > 4 ? ahead + aside * SIDEWAYS_COST : Infinity;
  });
  const best = Math.min(...costs);
  if (best < Infinity) candidates[costs.indexOf(best)].focus();
}
