import { Position } from 'nightloop';
import type { View } from 'nightloop/browser';
import { ChargeLow, GiftTaken, Scored, WetnessHigh } from '../../../../components/ketyl/events';
import { GIFTS } from '../../../../components/ketyl/gifts';
import { apart, type Spot, spotOf } from '../../../../components/ketyl/spots';
import { SCORE } from '../../../../components/ketyl/tuning';
import { figureOf } from '../../../common/figures';
import { type Label, onScreen } from './label';

interface Shout {
  readonly label: Omit<Label, 'x' | 'y'>;
  readonly spot: Spot;
  age: number;
}

/** A new shout silences an older one within `spacing` metres, and a chain the last chain. Each starts `height` up, and `rises` so far a second. */
const SHOUT = { most: 3, seconds: 1.3, spacing: 3.5, height: 2, rises: 1.5 } as const;
/** Shorter chains than these go unremarked, or the plate would be hidden under writing. */
const CHAIN = { worthSaying: SCORE.killsPerMultiple * 2, great: SCORE.killsPerMultiple * 5 } as const;

/** Returns the function that gives each frame's passing words: chains, points, gifts and warnings. */
export function listenForShouts(view: View): (dt: number) => Label[] {
  let shouts: Shout[] = [];
  let count = 0;
  const add = ({ x, z }: Spot, style: string, text: string, detail?: string): void => {
    const stays = ({ spot, label }: Shout): boolean =>
      apart(spot, { x, z }) > SHOUT.spacing && !(detail && label.detail);
    shouts = [
      ...shouts.filter(stays).slice(1 - SHOUT.most),
      { label: { key: `shout${count++}`, kind: 'shout', styles: [style], text, detail }, spot: { x, z }, age: 0 },
    ];
  };
  const ketyl = (): Spot => spotOf(view.world.read(Position), view.player);
  view.on(Scored, (scored) => {
    const { chain } = scored;
    const points = `+${figureOf(scored.points)}`;
    if (chain >= CHAIN.worthSaying) add(scored, chain >= CHAIN.great ? 'great' : 'chain', `chain ${chain}`, points);
    else if (chain === 0) add(scored, 'points', points);
  });
  view.on(GiftTaken, (gift) => add(gift, 'husk', GIFTS[gift.name].title));
  view.on(ChargeLow, () => add(ketyl(), 'points', 'low charge'));
  view.on(WetnessHigh, () => add(ketyl(), 'threat', 'Nearly quenched!'));
  return (dt) => {
    for (const shout of shouts) shout.age += dt;
    shouts = shouts.filter(({ age }) => age < SHOUT.seconds);
    return shouts.map(({ label, spot, age }) => ({
      ...label,
      ...onScreen(view, spot, SHOUT.height + age * SHOUT.rises),
    }));
  };
}
