import {
  defineButton,
  defineCommand,
  defineComponent,
  defineResource,
  defineScene,
  defineSystem,
  entity,
  enumOf,
  f32,
  i32,
  Player,
  Random,
} from 'nightloop';

// The scene that the format fixtures were made with. It must stay as it is, or they would prove nothing.
export const Coin = defineComponent('Coin', {
  worth: f32(1),
  metal: enumOf(['copper', 'silver', 'gold']),
  owner: entity(),
});
export const Bank = defineResource('Bank', () => ({ total: 0, rates: { day: 1 }, log: ['opened'] }));
export const Mint = defineButton('mint', { label: 'Mint', bindings: ['KeyM'] });
const Deposit = defineCommand('deposit', { amount: i32() });

const Minting = defineSystem({
  name: 'Minting',
  reads: { mint: Mint },
  writes: { coin: Coin, bank: Bank, random: Random },
  queries: { players: [Player], coins: [Coin] },
  listen: (on) => on(Deposit, ({ bank }, { amount }) => bank.log.push(`deposit ${amount}`)),
  run({ mint, coin, bank, random, players, coins, spawn }) {
    for (const each of coins) bank.total += coin.worth[each];
    for (const owner of players)
      if (mint.pressed[owner]) spawn(Coin.with({ owner, worth: 1 + random.randomIndex(9), metal: 'silver' }));
  },
});

export const ledger = defineScene({
  name: 'ledger',
  setup: (world) => world.spawn(Player),
  systems: [Minting],
  bots: {
    clerk:
      ({ world, controls, cmd }) =>
      () => {
        if (world.tick % 100 === 0) controls.press(Mint);
        if (world.tick === 150) cmd(Deposit, { amount: 7 });
      },
  },
});
