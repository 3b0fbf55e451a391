import { defineSystem } from 'nightloop';
import { Burst, Hurt, Streaked } from '../../components/ketyl/events';
import { GIFTS } from '../../components/ketyl/gifts';
import { Still } from '../../components/ketyl/still';

/** The gifts that turn a dash or a hit into a weapon. */
export const GiftBursts = defineSystem({
  name: 'GiftBursts',
  reads: { still: Still },
  emits: [Burst],
  listen(on) {
    on(Streaked, ({ still, emit }, { x, z }) => {
      const { radius, damage } = GIFTS.liveWire;
      if (still.gifts.includes('liveWire')) emit(Burst, { x, z, radius, damage, cause: 'wire' });
    });
    on(Hurt, ({ still, emit }, { x, z }) => {
      const { radius, damage } = GIFTS.flash;
      if (still.gifts.includes('flash')) emit(Burst, { x, z, radius, damage, cause: 'flash' });
    });
  },
});
