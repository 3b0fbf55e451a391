import { defineButton, defineCommand, defineLook, defineStick, enumOf, f32, text, u32 } from 'nightloop';

/** While hiding, forward peeks. */
export const Walk = defineStick('walk', { label: 'Walk', side: 'left', keys: ['wasd', 'arrows'] });
export const Look = defineLook('look');
export const Use = defineButton('use', { label: 'Use', bindings: ['KeyE', 'PadA'] });
/** While hiding, it holds the breath. */
export const Sprint = defineButton('sprint', { label: 'Run, or hold breath', bindings: ['ShiftLeft', 'PadLT'] });
/** A press goes down, and the next gets up. So does breaking into a run. */
export const Crouch = defineButton('crouch', { label: 'Crouch', bindings: ['KeyC', 'PadB'] });
export const Light = defineButton('light', { label: 'Torch', bindings: ['KeyF', 'PadX'] });
export const Throw = defineButton('throw', { label: 'Throw', bindings: ['Mouse0', 'KeyG', 'PadRT'] });
export const Heal = defineButton('heal', { label: 'Medicine', bindings: ['KeyQ', 'PadY'] });
export const PointOut = defineButton('point', { label: 'Point', bindings: ['KeyV', 'PadUp'], touch: false });

/** Tries three digits, as one number, on the safe that the sender stands at. */
export const Dial = defineCommand('dial', { code: u32() });

/** Gives a continued run a habit that the house learned after the checkpoint. `habitsOf` lists them. */
export const Remember = defineCommand('remember', { of: enumOf(['places', 'areas']), name: text(), strength: f32() });

/** Wipes the memory of a continued run, which was saved before the house was made to forget. */
export const Forget = defineCommand('forget');
