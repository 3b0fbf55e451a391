import { defineButton, defineStick } from 'nightloop';

/** Up on either stick is -z, the top of the screen. */
export const Move = defineStick('move', { label: 'Move', side: 'left', keys: ['wasd', 'arrows'] });

/** Where a bell lands, as a share of the longest throw. At rest, it is thrown straight ahead. */
export const Aim = defineStick('aim', { label: 'Aim', side: 'right' });

export const Sprint = defineButton('sprint', { label: 'Sprint', bindings: ['ShiftLeft', 'ShiftRight', 'PadLB'] });
export const Sneak = defineButton('sneak', { label: 'Sneak', bindings: ['Space', 'KeyC', 'PadLT'] });
export const Throw = defineButton('throw', { label: 'Bell', bindings: ['Mouse0', 'KeyF', 'PadRT'] });
export const UseDoor = defineButton('door', { label: 'Door', bindings: ['KeyE', 'Mouse2', 'PadA'] });
