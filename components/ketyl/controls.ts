import { defineButton, defineOptions, defineStick, option } from 'nightloop';
import { STILL } from './tuning';

export const Move = defineStick('move', { label: 'Move', side: 'left', keys: ['wasd'] });

export const Discharge = defineButton('discharge', {
  label: 'Discharge',
  bindings: ['Mouse0', 'KeyJ', 'PadRT', 'PadX'],
  touch: false,
});
export const Dash = defineButton('dash', {
  label: 'Dash',
  bindings: ['Space', 'Mouse2', 'KeyK', 'PadLT', 'PadA'],
});

export const Aim = defineStick('aim', {
  label: 'Aim',
  side: 'right',
  touchHolds: Discharge,
  keys: ['arrows'],
});

export const MOST_CRAWLERS = 10_000;

export const KetylOptions = defineOptions({
  plate: option.whole('The plate to start on', { initial: 1, min: 1, max: STILL.plates }),
  practice: option.toggle('The ketyl gets wet, but is never quenched', false),
  crawlers: option.whole('Keep at least this many crawlers on the plate', { initial: 0, min: 0, max: MOST_CRAWLERS }),
});
