import { hiss, mix, playAt, type Syllable, thud, voice } from 'nightloop/browser';
import { creak, DULL, LULLABY, pitchOf, sound } from './instruments';

const VOICE = { rate: DULL, reach: 24, echo: 0.45 } as const;

/** "Ninety-seven", "ninety-eight", "ninety-nine". */
const NINETY: readonly Syllable[] = [
  ['a', 'i', 0.42, 84, 80],
  ['i', 'i', 0.24, 76, 74],
];
const COUNTING: readonly (readonly Syllable[])[] = [
  [...NINETY, ['e', 'e', 0.35, 92, 88], ['e', 'm', 0.55, 74, 62]],
  [...NINETY, ['e', 'i', 0.8, 94, 66]],
  [...NINETY, ['a', 'm', 0.95, 98, 104]],
];
const COMING: readonly Syllable[] = [
  ['a', 'm', 0.5, 150, 175],
  ['i', 'm', 1.3, 135, 105],
];
/** The same word from a second, larger throat. */
const COMING_BELOW: readonly Syllable[] = [
  ['a', 'm', 0.5, 71, 83],
  ['i', 'm', 1.3, 64, 49],
];
const WHERE_ARE_YOU: readonly Syllable[] = [
  ['u', 'e', 0.5, 120, 122],
  ['a', 'a', 0.55, 100, 100],
  ['i', 'u', 0.9, 122, 96],
];
const WHEEZE: readonly Syllable[] = [
  ['a', 'u', 0.8, 60, 45],
  ['e', 'u', 0.9, 55, 40],
];
const SOBS: readonly Syllable[] = [
  ['u', 'm', 0.3, 420, 350],
  ['u', 'm', 0.3, 400, 330],
  ['o', 'm', 0.9, 390, 240],
];
const HUMMING = [0, 4, 8, 12].map((bar) =>
  LULLABY.slice(bar, bar + 4).map((note): Syllable => ['m', 'u', 0.6, pitchOf(note - 12), pitchOf(note - 12.3)]),
);

/** A step for each monster, and a call for each of its states. */
export const MONSTER_SOUNDS = {
  residentStep: sound(0.6, 0.75, mix([1, thud(56, 0.11)], [0.6, thud(150, 0.04)], [0.14, creak(35, 70, 300, 0.55)]), {
    rate: DULL,
    variants: 3,
    reach: 20,
    echo: 0.35,
    caption: 'Heavy footsteps',
  }),
  residentPatrol: sound(1.7, 0.5, voice(COUNTING, 0.35, 1.15), { ...VOICE, variants: 3, caption: 'A man, counting' }),
  residentInvestigate: sound(1.1, 0.6, voice([[['o', 'm', 1, 74, 135]]], 0.25, 1.15), { ...VOICE, caption: '“Tom?”' }),
  residentChase: sound(1.9, 0.85, mix([1, voice([COMING], 0.3, 1.1)], [0.7, voice([COMING_BELOW], 0.3, 1.4)]), {
    ...VOICE,
    caption: '“Coming!”',
  }),
  residentSearch: sound(2, 0.55, voice([WHERE_ARE_YOU], 0.65, 1.1), { ...VOICE, caption: '“Where are you?”' }),
  residentAttack: sound(0.65, 0.9, voice([[['o', 'a', 0.62, 90, 240]]], 0.5, 1.2), {
    ...VOICE,
    caption: 'He draws back to strike',
  }),
  residentRecover: sound(1.8, 0.5, voice([WHEEZE], 0.8, 1.3), { ...VOICE, caption: 'He wheezes' }),
  broodmotherStep: sound(
    0.22,
    0.45,
    playAt([0, 0.05, 0.12], mix([1, hiss(1300, 0.001, 0.012, 2)], [0.4, thud(170, 0.012)])),
    { variants: 3, reach: 14, caption: 'Many hands, pattering' },
  ),
  broodmotherPatrol: sound(2.5, 0.42, voice(HUMMING, 0.08, 0.85), {
    ...VOICE,
    variants: 4,
    detune: 0.01,
    caption: 'A woman, humming',
  }),
  broodmotherInvestigate: sound(1, 0.9, mix([1, creak(18, 52, 1300, 1)], [0.15, hiss(2600, 0.4, 0.3)]), {
    ...VOICE,
    caption: 'Clicking, coming nearer',
  }),
  broodmotherChase: sound(
    1.4,
    0.75,
    mix([1, voice([[['i', 'a', 1.3, 720, 980]]], 0.3, 0.7)], [0.8, voice([[['e', 'a', 1.3, 765, 610]]], 0.3, 0.75)]),
    { ...VOICE, caption: 'She shrieks' },
  ),
  broodmotherSearch: sound(1.6, 0.45, playAt([0, 0.4, 0.8], hiss(3000, 0.08, 0.14, 2)), {
    ...VOICE,
    caption: '“Hush, hush”',
  }),
  broodmotherAttack: sound(
    0.55,
    0.85,
    mix([1, hiss(3400, 0.4, 0.05)], [1, voice([[['e', 'i', 0.5, 400, 1100]]], 0.4, 0.7)]),
    { ...VOICE, caption: 'She rears up' },
  ),
  broodmotherRecover: sound(1.6, 0.45, voice([SOBS], 0.4, 0.85), { ...VOICE, caption: 'She sobs' }),
};
