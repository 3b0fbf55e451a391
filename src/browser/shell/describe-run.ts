import { TICKS_PER_SECOND } from '../../loop/frame-clock';
import { shareableOptions } from '../../loop/options';
import type { Simulation } from '../../loop/simulation';
import type { SaveKind, StoredSave } from '../storage/saved-run';
import type { ViewDefinition } from '../view/api';

const KIND_WORDS: Readonly<Record<SaveKind | 'backup', string>> = {
  checkpoint: 'checkpoint',
  manual: 'saved by hand',
  left: 'where you left it',
  backup: 'the save before',
};

/** The mode and how far: in the game's words, or else the options that are not the defaults, and the level. */
export function describeRun(view: ViewDefinition, { scene, options, world }: Simulation): string {
  if (view.describeRun) return view.describeRun(world);
  const changed = shareableOptions(scene, options).flatMap(([name, value, { kind, initial }]) =>
    value === initial ? [] : [kind === 'file' ? `own ${name}` : `${name} ${value}`],
  );
  const parts = [...changed, ...(world.level > 1 ? [`level ${world.level}`] : [])];
  return [`Seed ${world.seed}`, ...parts].join(', ');
}

export function timePlayed(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function dateOf(savedAt: number): string {
  const date = new Date(savedAt);
  const isToday = date.toDateString() === new Date().toDateString();
  const time = date.toLocaleTimeString('en-GB', { timeStyle: 'short' });
  return `${isToday ? 'today' : date.toLocaleDateString('en-GB', { dateStyle: 'medium' })}, ${time}`;
}

/** How long, what kind, and when. */
export function describeSave({ kind, tick, savedAt, assisted }: StoredSave): string {
  const when = savedAt === undefined ? 'from an earlier release' : dateOf(savedAt);
  return [`${timePlayed(tick)} played`, KIND_WORDS[kind], when, ...(assisted ? ['sets no records'] : [])].join(' · ');
}
