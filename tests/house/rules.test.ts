import { Checkpoint, Contact } from 'nightloop';
import { describe, expect, test } from 'vitest';
import { RULES, Swarm } from '../../components/house';
import { monsterTablesFor } from '../../components/house/bestiary';
import { faded, learn, parseMemory, whatItKnows } from '../../components/house/memory';
import { CLUE_IDS, clueText, combinationFor, NUMBER_WORDS, NUMBERED_CLUES } from '../../components/house/rules/clues';
import { MEMORY } from '../../components/house/rules/hunters';
import house from '../../scenes/house/scene';

const RUNTIME_EVENTS = [Checkpoint, Contact];

describe('GameRules', () => {
  test('there are twelve areas on two floors, and twelve objectives that name real areas and items', () => {
    expect(RULES.AREAS).toHaveLength(12);
    expect(new Set(RULES.AREAS.map(({ floor }) => floor))).toEqual(new Set([1, 2]));
    for (const area of RULES.AREAS) expect(RULES.AREA_BY_ID[area.id]).toBe(area);
    expect(RULES.OBJECTIVES).toHaveLength(12);
    for (const { area, needs = 'torch' } of RULES.OBJECTIVES) {
      expect(RULES.AREA_BY_ID).toHaveProperty(area);
      expect(RULES.ITEMS).toHaveProperty(needs);
    }
  });

  test('the monsters and their states have the names that the game is told in', () => {
    expect(Object.values(RULES.MONSTERS).map(({ name }) => name)).toEqual(['THE RESIDENT', 'THE BROODMOTHER']);
    expect(RULES.MONSTER_STATES).toEqual(['patrol', 'investigate', 'chase', 'search', 'attack', 'recover']);
  });

  test('every event that a system emits is in EVENTS under its name, and no two share a key of the store', () => {
    const emitted = house.systems.flatMap(({ emits = [] }) => emits).filter((event) => !RUNTIME_EVENTS.includes(event));
    expect(emitted.length).toBeGreaterThan(30);
    expect(emitted.filter((event) => RULES.EVENTS[event.name] !== event).map(({ name }) => name)).toEqual([]);
    expect(new Set(Object.values(RULES.DATA)).size).toBe(Object.keys(RULES.DATA).length);
  });

  test('the clues found and the secret room pick the ending', () => {
    const { selectEnding, REQUIRED_CLUES, CLUE_COUNT_FOR_TRUTH } = RULES;
    const others = CLUE_IDS.filter((clue) => !REQUIRED_CLUES.includes(clue));
    const first = (count) => [...REQUIRED_CLUES, ...others].slice(0, count);
    expect(selectEnding([], false)).toBe('kept');
    expect(
      selectEnding(
        CLUE_IDS.filter((clue) => clue !== REQUIRED_CLUES[0]),
        true,
      ),
    ).toBe('kept');
    expect(selectEnding(CLUE_IDS, false)).toBe('escape');
    expect(selectEnding(first(CLUE_COUNT_FOR_TRUTH - 1), true)).toBe('escape');
    expect(selectEnding(first(CLUE_COUNT_FOR_TRUTH), true)).toBe('truth');
    expect(selectEnding([...first(4), ...first(4), ...first(4)], true)).toBe('escape');
  });

  test('difficulty changes sight, hearing, persistence and supplies, and leaves the monsters alone', () => {
    const tables = ['easy', 'normal', 'nightmare'].map((difficulty) =>
      monsterTablesFor({ mode: 'story', floor: 1, difficulty }, 1),
    );
    for (const row of Object.values(RULES.DIFFICULTY))
      expect(Object.keys(row)).toEqual(['sight', 'hearing', 'persistence', 'supplies']);
    for (const { difficulty, ...rest } of tables) expect(rest).toEqual({ kinds: tables[0].kinds, noise: RULES.NOISE });
    for (const sense of ['sight', 'hearing', 'persistence']) {
      const [easy, normal, nightmare] = tables.map(({ difficulty }) => difficulty[sense]);
      expect(easy < normal && normal < nightmare).toBe(true);
    }
  });

  test('Endless never stops climbing, and deep floors hold hundreds of hunters', () => {
    for (const floor of [1, 2, 20, 999, 1000, 50_000]) {
      const [here, next] = [RULES.endlessDifficultyFor(floor), RULES.endlessDifficultyFor(floor + 1)];
      expect(next.keenness).toBeGreaterThan(here.keenness);
      expect(next.hunters).toBeGreaterThanOrEqual(here.hunters + (floor >= 999 ? 1 : 0));
    }
    expect(RULES.endlessDifficultyFor(150).hunters).toBeGreaterThan(300);
  });

  test('the three notes spell the combination, which moves with the seed', () => {
    const seeds = Array.from({ length: 30 }, (_, seed) => seed);
    for (const seed of seeds) {
      const digits = [...String(combinationFor(seed))];
      NUMBERED_CLUES.forEach((clue, place) =>
        expect(clueText(clue, seed)).toContain(` ${NUMBER_WORDS[digits[place]]} `),
      );
      for (const clue of CLUE_IDS) expect(clueText(clue, seed)).not.toMatch(/[{}]|undefined/);
    }
    expect(new Set(seeds.map(combinationFor)).size).toBeGreaterThan(20);
  });
});

describe('Swarm', () => {
  test('five presses clear it, and a sixth does not count', () => {
    const state = Swarm.create(0, false);
    expect([Swarm.counter(state), Swarm.spidersLeft(state)]).toEqual(['0 / 5', RULES.SPIDERS.count]);
    for (let press = 0; press < 4; press++) expect(Swarm.press(state)).toBe(true);
    expect(Swarm.tick(state, 1)).toBe('ongoing');
    expect(Swarm.press(state)).toBe(true);
    expect([Swarm.tick(state, 60), Swarm.counter(state), Swarm.spidersLeft(state)]).toEqual(['cleared', '5 / 5', 0]);
    expect(Swarm.press(state)).toBe(false);
  });

  test('it fails after six seconds, and a late press does not count', () => {
    const state = Swarm.create(0, false);
    expect([Swarm.tick(state, 5.9), Swarm.tick(state, 0.1), Swarm.press(state)]).toEqual(['ongoing', 'failed', false]);
  });

  test('the first gives twice the time, hurts a quarter as much, and names the key', () => {
    const [first, later] = [Swarm.create(0, true), Swarm.create(0, false)];
    expect(Swarm.secondsLeft(first)).toBe(Swarm.secondsLeft(later) * 2);
    expect(Swarm.damagePerSecond(first)).toBe(Swarm.damagePerSecond(later) / 4);
    expect(Swarm.prompt(first)).toContain('Press E ');
    expect(Swarm.prompt(later, 'A')).toContain('Press A');
  });
});

describe('the memory', () => {
  test('it is capped, fades from run to run, and is gone in the end', () => {
    let habits = {};
    for (let lesson = 0; lesson < 50; lesson++) learn(habits, 'nursery.wardrobe', 1);
    expect(habits).toEqual({ 'nursery.wardrobe': MEMORY.most });
    expect(faded(habits)['nursery.wardrobe']).toBeLessThan(MEMORY.most);
    for (let run = 0; run < 10; run++) habits = faded(habits);
    expect(habits).toEqual({});
  });

  test('an ending says what it knows', () => {
    const memory = { places: { 'nursery.wardrobe': 2, 'hall.cupboard': 1 }, areas: { landing: 1 } };
    expect(whatItKnows(memory)).toEqual(['You hide in the nursery.', 'You are loudest on the landing.']);
  });

  test.each([null, {}, { places: { a: 99 }, areas: {} }, { places: { a: Number.NaN }, areas: {} }])(
    '%j is refused',
    (given) => {
      expect(() => parseMemory(given)).toThrow();
    },
  );
});
