import { type OptionValues, parseOption, SEED } from '../../loop/options';
import { findBot } from '../../loop/runtime';
import type { Scene } from '../../loop/scene';

/** What a page's address asks for. */
export interface Launch {
  readonly seed: number | undefined;
  readonly bot: string | undefined;
  /** The code of a co-op room to join. */
  readonly room: string | undefined;
  readonly paused: boolean;
  readonly renders: boolean;
  readonly options: OptionValues;
}

/** Parameters that mean nothing here are ignored, since hosts and links add their own. */
export function readLaunch(scene: Scene, search: string): Launch {
  const parameters = new URLSearchParams(search);
  const seed = parameters.get('seed');
  const bot = parameters.get('bot') ?? undefined;
  if (bot !== undefined) findBot(scene, bot);
  const options = Object.entries(scene.options?.table ?? {})
    .filter(([name, { kind }]) => parameters.has(name) && kind !== 'file' && kind !== 'data')
    .map(([name, option]) => [name, parseOption(name, option, parameters.get(name))]);
  return {
    seed: seed === null ? undefined : parseOption('seed', SEED, seed),
    bot,
    room: (scene.maxPlayers ?? 1) > 1 ? (parameters.get('room') ?? undefined) : undefined,
    paused: parameters.has('paused'),
    renders: parameters.get('render') !== 'off',
    options: Object.fromEntries(options),
  };
}

/** An address that starts the same run. */
export function linkTo(scene: Scene, seed: number, options: OptionValues): string {
  const parameters = new URLSearchParams({ seed: String(seed) });
  for (const [name, { kind, initial }] of Object.entries(scene.options?.table ?? {})) {
    if (kind !== 'file' && kind !== 'data' && options[name] !== initial) parameters.set(name, String(options[name]));
  }
  return `${location.origin}${location.pathname}?${parameters}`;
}
