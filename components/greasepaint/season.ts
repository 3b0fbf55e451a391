import { defineOptions, option } from 'nightloop';
import { RULES } from './rules';

/** The rules that a harder night may change. */
export type Terms = Record<'nerve' | 'finaleRest' | 'weakBy' | 'encoreLaughter' | 'blowBonus' | 'hpBonus', number>;

interface Billing {
  readonly name: string;
  readonly change: Partial<Terms>;
  /** The change, in a player's words. */
  readonly rule: string;
}

const billed = (name: string, term: keyof Terms, value: number, rule: string): Billing => ({
  name,
  change: { [term]: value },
  rule: rule.replace('#', String(value)),
});

/** Each night changes one rule, and keeps the changes of those before it. */
export const SEASON: readonly Billing[] = [
  { name: 'Opening Night', change: {}, rule: 'The house rules, as printed.' },
  billed('A Short Interval', 'finaleRest', 25, 'Only # Nerve comes back before the finale.'),
  billed('Second Wind', 'hpBonus', 6, 'Every clown has # more hp.'),
  billed('Thick Skins', 'weakBy', 2, 'Weak takes only # off a blow.'),
  billed('Stage Fright', 'nerve', 65, 'You have only # Nerve.'),
  billed('By Popular Demand', 'encoreLaughter', 5, 'An Encore raises # times the Laughter.'),
  billed('Closing Night', 'blowBonus', 1, 'Every blow of a clown does # more.'),
];

const TERMS: readonly Terms[] = SEASON.map((_, index) =>
  Object.assign({ ...RULES, blowBonus: 0, hpBonus: 0 }, ...SEASON.slice(0, index + 1).map(({ change }) => change)),
);

/** The rules in force on a night of the season. */
export const termsOf = ({ number }: { readonly number: number }): Readonly<Terms> => TERMS[number - 1];

/** The most Nerve that comes back in the interval before a night's current act. */
export function restBefore(night: { readonly number: number; readonly act: number }): number {
  if (night.act === RULES.acts) return termsOf(night).finaleRest;
  return night.act === RULES.leaveAct ? RULES.leaveRest : 0;
}

export const SeasonOptions = defineOptions({
  night: option.whole('Which night of the season: each is harder by one rule', {
    initial: 1,
    min: 1,
    max: SEASON.length,
  }),
});
