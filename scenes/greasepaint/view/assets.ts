import type { Loader } from 'nightloop/browser';
import { RUN } from '../../../components/greasepaint/clowns';
import type { ClownId } from '../../../components/greasepaint/ids';
import { hire, type Player } from './clowns/company';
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
  readonly company: readonly Player[];
  readonly portraits: Portraits;
}

export async function loadAssets({ random, progress }: Loader): Promise<Assets> {
  const company: Player[] = [];
  const portraits: Portraits = {};
  const banners = [];
  for (const id of [...RUN.pool, RUN.finale]) {
    const portrait = paintPortrait(id);
    portraits[id] = portrait.toDataURL('image/jpeg', 0.9);
    banners.push(banner(id, portrait, random));
    await progress(company.push(hire(id)) / 6);
  }
  const tent = { ...buildBigTop(random, banners), audience: new Audience(random), beam: new Beam(random) };
  return { tent, company, portraits };
}
