import { randomAt } from 'nightloop';
import { keysOf } from '../../common/tables';

/** The notes, in the order of the journal. `{n}` stands for one number of the safe's combination. */
export const CLUES = {
  solicitor: {
    area: 'hall',
    hand: 'typed',
    title: 'A solicitor’s letter, 1926',
    text: 'Dear Miss Wray,\nThe house is yours, your parents being presumed dead. I say presumed because the men we sent to look came out rather quickly.\nYou tell me that you left at six years old and remember nothing of the place. The caretaker says that is no matter. He says it remembers you.',
  },
  invitation: {
    area: 'parlour',
    hand: 'ink',
    title: 'A birthday invitation',
    text: 'Tom and Nell Wray will be SIX on the ninth of November, 1908. Tea at four. At five, hide-and-seek all over the house.\nPapa is to be It, and has given his word that he will not stop until he has found them both.',
  },
  constable: {
    area: 'dining',
    hand: 'typed',
    title: 'The constable’s report',
    text: 'Pond dragged. Snow lay all round the house that evening and there is not a mark on it. In my opinion the boy never left.\nThe sister, asked where he might be, said “I promised.” She was told not to be silly, and put to bed.',
  },
  ledger: {
    area: 'study',
    hand: 'ink',
    title: 'Papa’s ledger',
    text: 'Night 212. I found Nell in the first minute, in the box room, with her hands behind her back. Tom not yet.\nI have had gates and electric bolts put in, so that he cannot slip behind me. I used to write down each place where anyone had ever hidden. There is no need now. The house reminds me.\nWent round {n} times before dawn.',
  },
  cook: {
    area: 'kitchen',
    hand: 'pencil',
    title: 'Cook gives notice',
    text: 'Madam, it is not the master walking all night, nor that he stoops now for doors he used to clear.\nIt is the knocking. I heard it {n} nights running after the party, upstairs, low down, and I told myself it was the pipes.\nThen it stopped, and I find I cannot stay.',
  },
  plumber: {
    area: 'boiler',
    hand: 'pencil',
    title: 'A tradesman’s bill',
    text: 'To tracing a knock in the pipes: no charge, there being no pipes on that side.\nTo wiring the bolts: £4 6s.\nP.S. I paced the top floor for cable, and behind the box room it comes out eleven feet short. I did tell the gentleman, but he was counting.',
  },
  doctor: {
    area: 'landing',
    hand: 'ink',
    title: 'The doctor’s last visit',
    text: 'Mr Wray stood six foot one in 1908. Today I made it seven foot seven. He says it comes of looking on top of things.\nMrs Wray would not come down from the roof of the conservatory.\nNobody showed me out. The doors opened in the order that I would have chosen.',
  },
  mother: {
    area: 'bedroom',
    hand: 'ink',
    title: 'Mama’s letter, never posted',
    text: 'Dear Agnes, do take Nell. She keeps looking at me as if she were about to say something.\nI sit in the conservatory, where it is warm. Something has hatched in the orchid crates, and they are so small, and nobody is looking after them. There were {n} the first morning.\nThey come when I hum.',
  },
  rhyme: {
    area: 'nursery',
    hand: 'ink',
    title: 'Papa’s rhyme for the safe',
    text: 'First ask the cook how long she lay waking,\nThen ask Mama what she found in the straw,\nLast ask Papa of the rounds he is making:\nThree little numbers will open the door.',
  },
  brood: {
    area: 'conservatory',
    hand: 'pencil',
    title: 'On the back of a seed packet',
    text: 'so many now and I count them every night and it always comes out one short\neyes no use any more. I listen\nI have his music box. he always came out for the music box. I only have to keep it warm',
  },
  copybook: {
    area: 'boxRoom',
    hand: 'crayon',
    title: 'Your own copybook',
    text: 'Tom found the best place. It is behind the shelvs where it clicks. I shut it for him.\nHe said promise you wont tell even if I shout.\nHe did shout.\nI was good.',
  },
  tom: {
    area: 'secret',
    hand: 'crayon',
    title: 'Three pages from a drawing book',
    text: 'I AM WINNING\nNELL YOU CAN TELL NOW\nnell',
  },
} as const;
export type ClueId = keyof typeof CLUES;
export const CLUE_IDS = keysOf(CLUES);

/** The notes that hold the combination, in the rhyme's order. */
export const NUMBERED_CLUES: readonly ClueId[] = ['cook', 'mother', 'ledger'];
export const NUMBER_WORDS = ['nought', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const LOWEST_DIGIT = 3;

function digitAt(seed: number, place: number): number {
  return LOWEST_DIGIT + Math.floor(randomAt(seed, place) * (NUMBER_WORDS.length - LOWEST_DIGIT));
}

/** The safe's three digits, as one number. */
export function combinationFor(seed: number): number {
  return NUMBERED_CLUES.reduce((code, _, place) => code * 10 + digitAt(seed, place), 0);
}

/** A note as it reads in one run. Paragraphs are parted by line breaks. */
export function clueText(clue: ClueId, seed: number): string {
  return CLUES[clue].text.replace('{n}', NUMBER_WORDS[digitAt(seed, NUMBERED_CLUES.indexOf(clue))]);
}

/** Without these three, nobody knows what happened. No objective leads to them. */
export const REQUIRED_CLUES: readonly ClueId[] = ['constable', 'plumber', 'copybook'];
export const CLUE_COUNT_FOR_TRUTH = 10;

export const ENDINGS = {
  kept: {
    title: 'Your Turn',
    text: 'The door opens, and you run through it into the hall. There is a torch on the table.\nYou never did find out what the game was, or why it had to go on. Upstairs, someone who has all the time in the world begins again from one.',
  },
  escape: {
    title: 'A Promise Kept',
    text: 'You reach the lane as it gets light. You know now where Tom is, and who shut him in.\nYou sell the house and tell nobody. You were always good. But in every place you ever live, there is one wall that you do not put the bed against.',
  },
  truth: {
    title: 'Found',
    text: 'You stop on the step and say it, eighteen years late. “He’s behind the shelves, Papa.”\nThe footsteps go up the stairs, and along, and for the first time they hurry. Something follows from the conservatory, humming. A click.\n“There you are,” says your father’s own voice. After that it is only a house.',
  },
} as const;
export type EndingId = keyof typeof ENDINGS;

export function selectEnding(cluesFound: readonly string[], secretRoomOpened: boolean): EndingId {
  const found = CLUE_IDS.filter((clue) => cluesFound.includes(clue));
  if (!REQUIRED_CLUES.every((clue) => found.includes(clue))) return 'kept';
  return secretRoomOpened && found.length >= CLUE_COUNT_FOR_TRUTH ? 'truth' : 'escape';
}
