import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Command } from 'commander';
import { InputError } from '../../errors';
import { fileOnDisk } from '../../levels/disk';
import { splitQuery } from '../../levels/level-options';
import { type Option, type OptionValues, option, parseOption, SEED } from '../../loop/options';
import type { Scene } from '../../loop/scene';
import { readJson, readText } from './files';
import { showingBake } from './output';

const MAX_SEEDS = 100_000;

/** A parser that throws `InputError`, so that every bad flag ends the same way. */
export function commandLine(usage: string, description: string): Command {
  return new Command(`nightloop ${usage}`)
    .description(description)
    .showSuggestionAfterError(true)
    .configureOutput({ outputError: () => undefined })
    .exitOverride(({ exitCode, message }) => {
      if (exitCode === 0) process.exit(0);
      throw new InputError(
        message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()).replaceAll('\n', ' '),
      );
    });
}

export const wholeFlag =
  (flag: string, min: number, max: number) =>
  (given: string): number =>
    parseOption(flag, option.whole('', { initial: min, min, max }), given);

/** `7`, or `1..40`. */
export function seedsFlag(given: string): number[] {
  const [from, to = from, ...extra] = given.split('..').map((part) => parseOption('--seed', SEED, part));
  if (extra.length > 0 || to < from || to - from >= MAX_SEEDS) {
    throw new InputError(
      `--seed must be a number, or a rising range such as 1..40 of at most ${MAX_SEEDS} seeds, not "${given}"`,
    );
  }
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
export const isFile = ({ kind }: Option): boolean => kind === 'file' || kind === 'data';

export function addSceneFlags(command: Command, scene: Scene): Command {
  for (const [name, each] of Object.entries(scene.options?.table ?? {})) {
    const value = isFile(each) ? 'file' : (each.choices?.join('|') ?? 'n');
    command.option(`${flagOf(name)} <${value}>`, each.help);
  }
  return command;
}

export interface Variant {
  readonly options: OptionValues;
  /** The same, with a file's name in place of its content. */
  readonly shown: OptionValues;
}

/** A level's path may end in its options: `town.tmx?solid=Houses`. */
async function contentOf({ kind, read }: Option, given: string): Promise<unknown> {
  if (!read) return kind === 'file' ? readText(given) : readJson(given);
  const { path, options } = existsSync(given) ? { path: given, options: {} } : splitQuery(given);
  const file = await fileOnDisk(path);
  return showingBake(basename(path), (onProgress) => read(file, { ...options, onProgress }));
}

/** Every combination of the scene's flags. With `sweep`, a flag may list several values, parted by commas. */
export async function variantsOf(
  scene: Scene,
  flags: OptionValues,
  defaults: OptionValues,
  sweep: boolean,
): Promise<Variant[]> {
  let variants: Variant[] = [{ options: {}, shown: {} }];
  for (const [name, each] of Object.entries(scene.options?.table ?? {})) {
    const given = flags[name];
    const fallback = defaults[name] ?? each.initial;
    let values = [{ value: fallback, label: isFile(each) ? undefined : fallback }];
    if (typeof given === 'string' && isFile(each)) {
      const content = await contentOf(each, given);
      values = [{ value: parseOption(flagOf(name), each, content), label: basename(given) }];
    } else if (typeof given === 'string') {
      const parsed = (sweep ? given.split(',') : [given]).map((part) => parseOption(flagOf(name), each, part));
      values = parsed.map((value) => ({ value, label: value }));
    }
    variants = variants.flatMap(({ options, shown }) =>
      values.map(({ value, label }) => ({
        options: { ...options, [name]: value },
        shown: label === undefined ? shown : { ...shown, [name]: label },
      })),
    );
  }
  return variants;
}

/** The scene comes before the flags, because it decides which flags there are. */
export function splitScene(words: readonly string[]): { name: string | undefined; rest: string[] } {
  const named = words.length > 0 && !words[0].startsWith('-');
  return { name: named ? words[0] : undefined, rest: words.slice(named ? 1 : 0) };
}
