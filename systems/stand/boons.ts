import { Checkpoint, defineSystem, Random, type SystemContext } from 'nightloop';
import { BOON_NAMES, boonPrice, RULES } from '../../components/stand/rules';
import { Bearer, Blessed, Choose, LullBegan, WaveBegan } from '../../components/stand/state';

const declared = { writes: { bearer: Bearer, chance: Random }, emits: [Blessed, Checkpoint] };

function deal({ bearer, chance }: SystemContext<typeof declared>): void {
  const open = BOON_NAMES.filter((boon) => bearer.ranks[boon] < RULES.boons.mostRanks);
  bearer.offer = bearer.embers >= boonPrice(bearer.ranks) ? chance.shuffle(open).slice(0, 3) : [];
}

/** In a lull, offers three boons for as long as the bearer can pay and wants more. */
export const Boons = defineSystem({
  name: 'Boons',
  ...declared,
  listen(on) {
    on(LullBegan, (context) => {
      deal(context);
      context.emit(Checkpoint, {});
    });
    on(WaveBegan, ({ bearer }) => {
      bearer.offer = [];
    });
    on(Choose, (context, { card }) => {
      const { bearer, emit } = context;
      const boon = bearer.offer[card];
      bearer.offer = [];
      if (!boon || bearer.embers < boonPrice(bearer.ranks)) return;
      bearer.embers -= boonPrice(bearer.ranks);
      bearer.ranks[boon]++;
      emit(Blessed, {});
      deal(context);
    });
  },
});
