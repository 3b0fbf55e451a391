import type { Loader } from 'nightloop/browser';
import type { Texture } from 'three';
import { RUN } from '../../../components/greasepaint/clowns';
import type { ClownId } from '../../../components/greasepaint/ids';
import { hire, type Trouper } from './clowns/company';
import { paintPortrait } from './clowns/portrait';
import { Audience } from './tent/audience';
import { Beam } from './tent/beam';
import { buildBigTop } from './tent/big-top';
import { banner } from './tent/surfaces';
import type { TentAssets } from './tent/tent';

/** Each clown's portrait, as an image URL. */
export type Portraits = Partial<Record<ClownId, string>>;

export interface Assets {
  readonly tent: TentAssets;
  readonly company: readonly Trouper[];
  readonly portraits: Portraits;
}

/** The clowns' share of the progress bar; the tent has the rest. */
const COMPANY_SHARE = 2 / 3;

export async function loadAssets({ random, progress }: Loader): Promise<Assets> {
  const company: Trouper[] = [];
  const portraits: Portraits = {};
  const banners: Texture[] = [];
  const bill = [...RUN.pool, RUN.finale];
  for (const id of bill) {
    const portrait = paintPortrait(id);
    portraits[id] = portrait.toDataURL('image/jpeg', 0.9);
    banners.push(banner(id, portrait, random));
    company.push(hire(id));
    await progress((COMPANY_SHARE * company.length) / bill.length);
  }
  const tent = { ...buildBigTop(random, banners), audience: new Audience(random), beam: new Beam(random) };
  return { tent, company, portraits };
}
