import { defineComponent, defineEvent, defineStick, entity, type Plan } from 'nightloop';
import { defineSenses } from 'nightloop/monsters';

/** Metres and seconds. */
export const RULES = { mouseSpeed: 3.5, nibbleRange: 0.7 } as const;

/** Four rooms in a ring, so there is always a way round the cat. */
export const KITCHEN: Plan = {
  rooms: [
    { x: 0, z: 0, width: 7, depth: 5 },
    { x: 7, z: 0, width: 7, depth: 5 },
    { x: 7, z: 5, width: 7, depth: 5 },
    { x: 0, z: 5, width: 7, depth: 5 },
  ],
  doorways: [
    { x: 7, z: 2, width: 2 },
    { x: 11, z: 5, width: 2 },
    { x: 7, z: 8, width: 2 },
    { x: 3, z: 5, width: 2 },
  ],
};

/** Only what sets it apart from an ordinary monster. */
export const CAT = defineSenses({
  sightRange: 6,
  touchRange: 0.8,
  eyeHeight: 0.8,
  strikeRange: 1.2,
  speed: { chase: 3.8 },
});

/** How many metres each noise carries. */
export const NOISES = { nibble: 12 };

export const Move = defineStick('move', { label: 'Move', side: 'left', keys: ['wasd', 'arrows'] });

export const Cheese = defineComponent('Cheese');
export const Nibbled = defineEvent('nibbled', { mouse: entity() });
