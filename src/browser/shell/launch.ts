import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../errors';
import { type OptionValues, parseOption, SEED, shareableOptions } from '../../loop/options';
import { findBot } from '../../loop/runtime';
import type { Scene } from '../../loop/scene';
import type { Simulation } from '../../loop/simulation';
import { THREADS } from '../../threads/supply';

/** What a page's address asks for. */
export interface Launch {
  readonly seed: number | undefined;
  readonly bot: string | undefined;
  /** The code of a co-op room to join. */
  readonly room: string | undefined;
  readonly threads: number | undefined;
  readonly paused: boolean;
  readonly renders: boolean;
  readonly options: OptionValues;
}

/** A file option travels packed after the `#`, which no server is sent. Every browser opens a link of this length. */
const MOST_PACKED_CHARACTERS = 60_000;
/** Longer text is not even tried: no map packs that well. */
const MOST_TEXT_CHARACTERS = 4_000_000;

function unpacked(name: string, packed: string): string {
  try {
    if (packed.length > MOST_PACKED_CHARACTERS) throw new RangeError();
    return strFromU8(inflateSync(fromBase64url(packed)));
  } catch {
    throw new InputError(`The ${name} in this link is damaged. The link may have been cut short when it was copied.`);
  }
}

/** Parameters that mean nothing here are ignored, since hosts and links add their own. */
export function readLaunch(scene: Scene, { search, hash }: Pick<URL, 'search' | 'hash'>): Launch {
  const parameters = new URLSearchParams(search);
  const files = new URLSearchParams(hash.slice(1));
  const seed = parameters.get('seed');
  const threads = parameters.get('threads');
  const bot = parameters.get('bot') ?? undefined;
  if (bot !== undefined) findBot(scene, bot);
  const options = Object.entries(scene.options?.table ?? {}).flatMap(([name, option]) => {
    const given = (option.kind === 'file' ? files : parameters).get(name);
    if (given === null || option.kind === 'data') return [];
    return [[name, parseOption(name, option, option.kind === 'file' ? unpacked(name, given) : given)]];
  });
  return {
    seed: seed === null ? undefined : parseOption('seed', SEED, seed),
    bot,
    room: (scene.maxPlayers ?? 1) > 1 ? (parameters.get('room') ?? undefined) : undefined,
    threads: threads === null || scene.options?.table.threads ? undefined : parseOption('threads', THREADS, threads),
    paused: parameters.has('paused'),
    renders: parameters.get('render') !== 'off',
    options: Object.fromEntries(options),
  };
}

/** `page`, changed so that it starts the same run. Undefined if a file that the run needs is too large for a link. */
export function linkTo(page: string, { scene, options, world }: Simulation): string | undefined {
  const url = new URL(page);
  const files = new URLSearchParams();
  url.searchParams.set('seed', String(world.seed));
  for (const [name, value, { kind, initial }] of shareableOptions(scene, options)) {
    if (value === initial) url.searchParams.delete(name);
    else if (kind !== 'file') url.searchParams.set(name, String(value));
    else if (String(value).length > MOST_TEXT_CHARACTERS) return undefined;
    else files.set(name, toBase64url(deflateSync(strToU8(String(value)))));
  }
  url.hash = String(files);
  return url.hash.length > MOST_PACKED_CHARACTERS ? undefined : url.href;
}

/** An address that came with a seed follows the run in hand, so that a reload comes back to it, or to the title. */
export function addressFor(page: string, simulation: Simulation | undefined): string {
  const url = new URL(page);
  if (!url.searchParams.has('seed')) return page;
  url.searchParams.delete('seed');
  return (simulation && linkTo(page, simulation)) ?? url.href;
}
