import type { View } from 'nightloop/browser';
import { type Label, onScreen, TOP_QUARTER } from './label';
import { LESSONS, type Lesson } from './lessons';

const MOST_AT_ONCE = 2;
/** Percentages of the screen: a note's size, the margin that its subject must be inside, and where it turns round. */
const NOTE = { width: 24, height: 15, margin: 3, flips: 68 } as const;

/** Returns the function that gives each frame's lessons: the most pressing that have room. */
export function teach(view: View): (dt: number) => Label[] {
  const shown = new Map<Lesson, number>();
  const lessons = LESSONS.filter(({ plates }) => plates.includes(view.world.level));
  return (dt) => {
    const labels: Label[] = [];
    for (const [index, lesson] of lessons.entries()) {
      const seconds = shown.get(lesson) ?? 0;
      const subject = seconds < lesson.seconds && labels.length < MOST_AT_ONCE && lesson.subject(view.world);
      if (!subject) continue;
      const { x, y } = onScreen(view, subject);
      const crowded = labels.some((other) => Math.abs(other.x - x) < NOTE.width && Math.abs(other.y - y) < NOTE.height);
      if (crowded || Math.min(x, y, 100 - x, 100 - y) < NOTE.margin) continue;
      shown.set(lesson, seconds + dt);
      const styles = [x > (view.camera.aspect < 1 ? 50 : NOTE.flips) && 'leftward', y < TOP_QUARTER && 'downward'];
      labels.push({ key: `lesson${index}`, kind: 'lesson', styles, text: lesson.text(view.input), x, y });
    }
    return labels;
  };
}
