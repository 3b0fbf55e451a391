export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** In pixels. */
const GAP = 4;

function crosses(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The nearest place on the screen, within `reach` of where a box wants to be, that is clear of all that is taken. */
export function findRoom(wanted: Box, taken: readonly Box[], screen: Box, reach: number): Box | undefined {
  const { width, height } = wanted;
  const within = (at: number, room: number): number => Math.max(GAP, Math.min(at, room - GAP));
  const xs = [wanted.x, ...taken.flatMap((box) => [box.x - width - GAP, box.x + box.width + GAP])];
  const ys = [wanted.y, ...taken.flatMap((box) => [box.y - height - GAP, box.y + box.height + GAP])];
  const moved = ({ x, y }: Box): number => Math.hypot(x - wanted.x, y - wanted.y);
  return xs
    .flatMap((x) =>
      ys.map((y) => ({ x: within(x, screen.width - width), y: within(y, screen.height - height), width, height })),
    )
    .filter((box) => moved(box) <= reach && !taken.some((other) => crosses(box, other)))
    .sort((a, b) => moved(a) - moved(b))[0];
}

/** What no writing may lie over. */
const FIXED = '.k-hud > :not(.k-label), .k-clear p, .nl-pause-button, .nl-touch-buttons button, .nl-captions p';
/** In the order that they are given room, with how far each may be moved, in lines of its own height. */
const MOVABLE = { '.k-card p': Infinity, '.k-lesson p': Infinity, '.k-marker p': 3, '.k-shout p': 1.2 };

/** Moves each piece of writing clear of those that matter more, and hides what finds no room. */
export function arrangeLabels(): void {
  const boxOf = (element: Element): Box => element.getBoundingClientRect();
  const notes = Object.entries(MOVABLE).flatMap(([selector, lines]) =>
    [...document.querySelectorAll<HTMLElement>(selector)].map((note) => ({ note, lines })),
  );
  for (const { note } of notes) note.style.left = note.style.top = '';
  const taken = [...document.querySelectorAll(FIXED)].map(boxOf).filter(({ width }) => width > 0);
  const screen = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  // All are measured before any is moved, so the page is laid out once.
  for (const { note, lines, wanted } of notes.map((each) => ({ ...each, wanted: boxOf(each.note) }))) {
    const room = findRoom(wanted, taken, screen, lines * wanted.height);
    note.dataset.crowded = String(!room);
    if (!room) continue;
    taken.push(room);
    Object.assign(note.style, { left: `${room.x - wanted.x}px`, top: `${room.y - wanted.y}px` });
  }
}
