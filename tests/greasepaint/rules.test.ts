import { checkSync, createRuntime, defineScene, defineSystem } from 'nightloop';
import { describe, expect, test } from 'vitest';
import { CARDS, card, sentencesOf } from '../../components/greasepaint/cards';
import { BARKER, CLOWNS, clown, RUN } from '../../components/greasepaint/clowns';
import { cardNow } from '../../components/greasepaint/forecast';
import { faceOf, Night } from '../../components/greasepaint/night';
import { RULES } from '../../components/greasepaint/rules';
import scene from '../../scenes/greasepaint/scene';
import { facing, openNight, uidsInPiles } from './support';

describe('the tables', () => {
  test('there are twelve cards of four kinds, and each but the Grin is a starter or a reward', () => {
    expect(Object.keys(CARDS)).toHaveLength(12);
    expect(new Set(Object.values(CARDS).map(({ kind }) => kind))).toEqual(new Set(['gag', 'guard', 'trick', 'curse']));
    expect(new Set([...RULES.starterDeck, ...RULES.rewardPool, 'grin'])).toEqual(new Set(Object.keys(CARDS)));
    expect(CARDS.knives.text).toBe('Deal 2 × 3. Laughter +1.');
    expect(CARDS.straightFace.text).toBe('Block 7. Laughter −2.');
  });

  test('every heal exhausts, and every reward names another that it combines with', () => {
    for (const { heal, exhaust } of Object.values(CARDS)) if (heal) expect(exhaust).toBe(true);
    for (const id of RULES.rewardPool)
      expect(RULES.rewardPool.filter((other) => other !== id)).toContain(CARDS[id].pairs.with);
  });

  test('each clown has three lines, and the Ringmaster four and one for each step of heat', () => {
    expect(Object.values(CLOWNS).map(({ name }) => name)).toEqual(['Pinch', 'Bello', 'Slats', 'Mr. Marrow']);
    for (const { lines } of Object.values(CLOWNS)) expect(Object.keys(lines)).toEqual(['enter', 'laugh', 'die']);
    expect(Object.values(BARKER).filter((line) => typeof line === 'string')).toHaveLength(4);
    expect(BARKER.heat).toHaveLength(RULES.heatLimit);
  });

  test('a record is found by its id, and nothing else is', () => {
    expect([card('pie'), clown('slats')]).toEqual([CARDS.pie, CLOWNS.slats]);
    expect([card('toString'), clown('pie')]).toEqual([undefined, undefined]);
  });
});

describe('a turn', () => {
  test('a card prints no 0, whatever has run out', async () => {
    const { night } = await facing('bello', ['pie']);
    for (const id of Object.keys(CARDS)) expect(sentencesOf(cardNow(night, id)).join(' '), id).not.toMatch(/\b0/);
    expect(sentencesOf(cardNow(night, 'straightFace'))).toEqual(['Block 7.']);
  });

  test('a lifted card can be put down', async () => {
    const { night, move } = await facing('bello', ['pie']);
    move('focus', 0);
    expect([move('putDown'), night.focus, night.turn]).toEqual([[], null, 1]);
  });

  test.each(Object.keys(CARDS))('%s can be played with empty piles', async (id) => {
    const { night, move } = await facing('bello', [id]);
    expect(move('playCard', 0)[0]).toMatchObject({ event: 'card.played', card: id });
    expect(CARDS[id].exhaust ? night.exhaust : night.discard).toHaveLength(1);
  });

  test('a card that costs too much is refused, with the reason', async () => {
    const { move } = await facing('bello', ['cannonball'], { breath: 1 });
    expect(move('playCard', 0)).toEqual([
      { event: 'move.refused', reason: 'Cannonball takes 2 Breath, and you have 1.' },
    ]);
  });

  test('Block stops blows until your next turn', async () => {
    const { night, move } = await facing('bello', ['brolly', 'brolly']);
    move('playCard', 0);
    move('playCard', 0);
    move('endTurn');
    expect(night).toMatchObject({ nerve: RULES.nerve, block: 0, breath: RULES.breath, turn: 2 });
  });

  test('Weak blunts every blow, for its number of turns', async () => {
    const { night, move } = await facing('pinch', ['seltzer']);
    move('playCard', 0);
    move('endTurn');
    move('endTurn');
    expect(night.nerve).toBe(RULES.nerve - 5 * (6 - 3));
    move('endTurn');
    expect(night.nerve).toBe(RULES.nerve - 5 * (6 - 3) - 2 * 5);
  });

  test('Reflect throws back what was blocked, and only on that turn', async () => {
    const { night, move } = await facing('bello', ['mirror', 'brolly']);
    move('playCard', 0);
    move('playCard', 0);
    move('endTurn');
    expect([night.clown.maxHp - night.clown.hp, night.reflect]).toEqual([9, false]);
  });

  test('Burn passes Block, falls by one, and can fell a clown before it strikes', async () => {
    const { night, move } = await facing('slats', ['hotFoot']);
    Object.assign(night.clown, { hp: 9, block: 30 });
    move('playCard', 0);
    move('endTurn');
    const { nerve } = night;
    expect(night.clown).toMatchObject({ hp: 4, burn: 4 });
    move('endTurn');
    expect(night).toMatchObject({ phase: 'curtain', nerve });
  });

  test('a held Grin bites through Block; a played one costs Breath and exhausts', async () => {
    const { night, move } = await facing('bello', ['grin', 'grin'], { block: 50 });
    move('playCard', 0);
    expect([night.breath, night.exhaust.length]).toEqual([RULES.breath - 1, 1]);
    move('endTurn');
    expect(night.nerve).toBe(RULES.nerve - RULES.grinBite);
  });

  test('Cold Cream wipes the Grins in the hand, and never heals past full', async () => {
    const { night, move } = await facing('bello', ['coldCream', 'grin', 'pie'], { nerve: RULES.nerve - 1 });
    move('playCard', 0);
    expect([night.hand.map(faceOf), night.exhaust.length, night.nerve]).toEqual([['pie'], 2, RULES.nerve]);
  });

  test('each full turn of a pattern raises Laughter by more than the last', async () => {
    const { night, move } = await facing('bello', ['pie']);
    const rises = [2, 5].map((step) => {
      night.clown.step = step;
      return move('endTurn').find(({ event }) => event === 'laughter.moved').by;
    });
    expect(rises).toEqual([1, 2]);
  });
});

describe('the laugh', () => {
  const brink = { laughter: RULES.laughterCeiling - 1, marked: 1 };

  test('it paints the marked card, drops the meter to its carry and warms the house', async () => {
    const { night, move } = await facing('bello', ['slapstick', 'brolly', 'pie'], brink);
    move('playCard', 0);
    expect(night.hand.map(faceOf)).toEqual(['grin', 'pie']);
    expect(night).toMatchObject({ laughter: RULES.laughterCarry, heat: 1 });
    expect([0, 2]).toContain(night.marked);
  });

  test('heat stops at its limit, and adds to every hit on both sides', async () => {
    const { night, move } = await facing('pinch', ['knives', 'brolly'], { ...brink, heat: RULES.heatLimit });
    expect(move('playCard', 0)).toContainEqual({ event: 'player.laugh', heat: 4, warmed: false });
    expect(night.clown.maxHp - night.clown.hp).toBe(3 * (2 + 12));
    move('endTurn');
    expect(night.nerve).toBe(RULES.nerve - RULES.grinBite - 2 * (6 + 4));
  });

  test('the painted card comes back after the act, while Nerve and heat carry on', async () => {
    const { night, move } = await facing('bello', ['slapstick', 'brolly'], { ...brink, nerve: 31 });
    night.clown.hp = 1;
    move('playCard', 0);
    move('nextAct');
    move('skipReward');
    expect(night.hand.map(faceOf).sort()).toEqual(['brolly', 'slapstick']);
    expect(night).toMatchObject({ act: 2, nerve: 31, heat: 1 });
  });
});

describe('the finale', () => {
  test('Mr. Marrow cannot fall before his Punchline, to a card, to fire or to the mirror', async () => {
    const { night, move } = await facing('marrow', ['cannonball', 'mirror']);
    Object.assign(night.clown, { hp: 5, burn: 9 });
    expect(move('playCard', 0)).toContainEqual(expect.objectContaining({ event: 'clown.hit', damage: 4, spared: 24 }));
    move('playCard', 0);
    const acted = [];
    while (night.phase === 'fight') acted.push(move('endTurn').find(({ event }) => event === 'clown.acts')?.name);
    expect(acted).toEqual([...CLOWNS.marrow.pattern.map(({ name }) => name), undefined]);
    expect(night.clown.hp).toBe(0);
  });

  test('he comes on with hp for every laugh of the first three acts, after a rest that never overfills', async () => {
    const arrive = async (laughs, nerve) => {
      const { night, move } = await openNight();
      Object.assign(night, { phase: 'curtain', act: 3, reward: null, nerve, tally: { ...night.tally, laughs } });
      move('nextAct');
      move('skipReward');
      return [night.clown.hp, night.nerve];
    };
    expect([await arrive(0, 10), await arrive(3, 69)]).toEqual([
      [210, 40],
      [240, 70],
    ]);
  });
});

describe('the night', () => {
  test('no Nerve comes back before the second act, and some does before the third', async () => {
    const nerveAfter = async (act) => {
      const { night, move } = await openNight();
      Object.assign(night, { phase: 'curtain', act, reward: null, nerve: 10 });
      move('nextAct');
      return night.nerve;
    };
    expect([await nerveAfter(1), await nerveAfter(2)]).toEqual([10, 35]);
  });

  test('an interval names the next clown, and gives two copies; the third takes a card and cannot be passed', async () => {
    const { runtime, night, move } = await openNight(5);
    for (const [index, size] of [12, 14, 13, 15].entries()) {
      expect(night.reward).toMatchObject({ mode: index === 2 ? 'leave' : 'take', next: night.order[index] });
      expect(new Set(night.reward.cards).size).toBe(3);
      if (index === 2) expect(move('skipReward')[0].reason).toBe('You must leave a card.');
      move('pickReward', 0);
      expect([night.clown.id, uidsInPiles(night).length, night.hand.length]).toEqual([night.order[index], size, 5]);
      Object.assign(night.clown, { hp: 1, burn: 1, step: 4 });
      move('endTurn');
      if (index < 3) move('nextAct');
    }
    expect([night.phase, runtime.world.outcome]).toEqual(['won', 'won']);
  });

  test('it is lost when Nerve runs out, even with a blow to reflect', async () => {
    const { runtime, night, move } = await facing('bello', ['mirror'], { nerve: 1 });
    night.clown.hp = 1;
    move('playCard', 0);
    move('endTurn');
    expect([night.nerve, night.phase, runtime.world.outcome]).toEqual([0, 'lost', 'lost']);
  });

  test('neighbouring seeds give every order of the three, and Mr. Marrow is always last', async () => {
    const nights = await Promise.all(Array.from({ length: 40 }, async (_, seed) => (await openNight(seed)).night));
    expect(new Set(nights.map(({ order }) => order.join())).size).toBe(6);
    expect(new Set(nights.map(({ order }) => order[3]))).toEqual(new Set([RUN.finale]));
    expect(new Set(nights.map(({ reward }) => reward.cards.join())).size).toBeGreaterThan(30);
  });

  test('a reset gives a fresh night in the same object', async () => {
    const { runtime, night, move } = await openNight();
    move('pickReward', 0);
    runtime.reset();
    expect(runtime.world.read(Night)).toBe(night);
    expect([night.phase, night.library.length]).toEqual(['doors', 10]);
  });

  test('nobody but the Director may write it', async () => {
    const Heckler = defineSystem({ name: 'Heckler', writes: { night: Night }, run() {} });
    await expect(createRuntime(defineScene({ ...scene, systems: [...scene.systems, Heckler] }))).rejects.toThrow(
      /Director/,
    );
  });

  test('all of its state is in the runtime', () =>
    checkSync(scene, { seed: 2, bot: 'planner', after: 300, ticks: 480 }));
});
