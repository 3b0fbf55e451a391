import type { View } from 'nightloop/browser';
import { type Label, onScreen, TOP_QUARTER } from './label';
import { LESSONS, type Lesson } from './lessons';

const MOST_AT_ONCE = 2;
/** Percentages of the screen: a note's size, the margin that its subject must be inside, and where it turns round. */
const NOTE = { width: 24, height: 15, margin: 3, flips: 68 } as const;

/** Returns the function that gives each frame's lessons: the most pressing that have room, while they are `welcome`. */
export function teach(view: View, welcome: () => boolean): () => Label[] {
  const { world } = view;
  const placeOf = ({ subject }: Lesson): { x: number; y: number } | undefined => {
    const spot = subject(world);
    return spot && onScreen(view, spot);
  };
  const hasRoom = (note: Lesson): boolean => {
    const at = placeOf(note);
    const before = up
      .peek()
      .flatMap((other) => (LESSONS.indexOf(other.note) < LESSONS.indexOf(note) && placeOf(other.note)) || []);
    if (!at || Math.min(at.x, at.y, 100 - at.x, 100 - at.y) < NOTE.margin) return false;
    return before.every(({ x, y }) => Math.abs(x - at.x) >= NOTE.width || Math.abs(y - at.y) >= NOTE.height);
  };
  const lessons = LESSONS.filter(({ plates }) => plates.includes(world.level)).map((note) => {
    const { seconds, control } = note;
    const learning = control && { name: control.name, learned: () => control.learned(world) };
    return { ...learning, note, seconds, due: (): boolean => welcome() && hasRoom(note) };
  });
  const up = view.teach(lessons, MOST_AT_ONCE);
  return () =>
    up.peek().flatMap(({ note }): Label[] => {
      const at = placeOf(note);
      if (!at) return [];
      const styles = [
        at.x > (view.camera.aspect < 1 ? 50 : NOTE.flips) && 'leftward',
        at.y < TOP_QUARTER && 'downward',
      ];
      return [{ ...at, key: `lesson${LESSONS.indexOf(note)}`, kind: 'lesson', styles, text: note.text(view.input) }];
    });
}
