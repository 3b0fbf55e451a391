import type { ClownId } from '../../../../components/greasepaint/ids';
import { bello } from './costumes/bello';
import { marrow } from './costumes/marrow';
import { pinch } from './costumes/pinch';
import { slats } from './costumes/slats';
import { type Costume, Puppet, type Wardrobe } from './puppet';

const COSTUMES: Readonly<Record<ClownId, Costume>> = { pinch, bello, slats, marrow };

export function buildClown(id: ClownId, wardrobe: Wardrobe): Puppet {
  const { build, dress } = COSTUMES[id];
  const puppet = new Puppet(id, build, wardrobe);
  dress(puppet);
  puppet.sew();
  return puppet;
}
