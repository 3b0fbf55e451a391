/** What the notebook says on arriving at each plate. */
export const PLATE_NOTES = [
  'Seven went up. None came out.',
  'The vapour condenses here, and falls.',
  'Heat from below. Something has learnt to spit.',
  'The downcomer is blocked. It comes in like a tide.',
  'Old ether, long forgotten. Do not knock it.',
  'The stirrer still turns. Nobody switched it on.',
  'The lamp has failed. You are the only light.',
  'It all grew from this.',
] as const;

/** The husk on each of the first seven plates. */
export const LAST_LINES = [
  { name: 'The First', line: 'I thought the puddle was my own reflection.' },
  { name: 'The Second', line: 'I saw the shadow grow, and I looked up.' },
  { name: 'The Third', line: 'It was so warm here. I stayed a moment too long.' },
  { name: 'The Fourth', line: 'I never struck so far as when I was drowning.' },
  { name: 'The Fifth', line: 'They were beautiful, so I went closer.' },
  { name: 'The Sixth', line: 'I went round and round, and called it climbing.' },
  { name: 'The Seventh', line: 'I can hear it beating. Take this. Be the last of us.' },
] as const;

export const HEART_STAGES = ['Fed by its roots', 'Behind its shell', 'Laid bare'] as const;

export const QUENCHED_BY = {
  crawler: 'A crawler got through.',
  gob: 'Spit did it.',
  drip: 'One drip too many.',
  cyst: 'Run down by a cyst.',
  peroxide: 'Too near the peroxide.',
  pulse: 'Caught by the pulse. A dash gets through it.',
  water: 'Too long over water.',
  slime: 'Too long over the slime.',
} as const;
