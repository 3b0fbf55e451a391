import { Heading, Nearby, NO_ENTITY, Obstacle, Position, pointOf } from 'nightloop';
import { buildMesh, Instances, type MeshBuilder, type View } from 'nightloop/browser';
import { Color, MeshBasicMaterial, Vector3 } from 'three';
import { priceOf, SAME_SITE, siteFor, workFor } from '../../../components/stand/building';
import { Barricade, Bearer, Ember, Health, Night } from '../../../components/stand/state';
import { BRAZIERS, GAPS, type Site } from '../../../components/stand/yard';

const MODEL_WIDTH = 4;
const [GAP_MARK, SITE_MARK] = [new Color('#b8a070'), new Color('#ffc060').multiplyScalar(3)];

function barricade(model: MeshBuilder): void {
  model.rod('#5a3a20', [-2, 0.6, 0], [2, 0.6, 0], 0.16);
  for (let x = -1.8; x < 2; x += 0.45) {
    model.rod('#b98548', [x, 0, -0.45], [x + 0.04, 1.35, 0.6], 0.14, 0.02);
    model.rod('#8f6234', [x + 0.2, 0, 0.4], [x + 0.16, 1.2, -0.4], 0.13, 0.02);
  }
}

/** Dashes round the ground that a barricade would take. */
function outline(model: MeshBuilder): void {
  for (let x = -1.75; x < 2; x += 0.5)
    for (const z of [-0.35, 0.35]) model.box('#ffffff', [0.3, 0.02, 0.1], [x, 0.08, z], 0);
  model.mirrored(() => model.box('#ffffff', [0.07, 0.02, 0.7], [1.95, 0.08, 0], 0));
}

/** What the Build button would do now, where, and for how much. */
export function planOf({ world, player }: View): { site: Site; work: ReturnType<typeof workFor>; price: number } {
  const [heading, health] = [world.read(Heading), world.read(Health)];
  const site = siteFor(pointOf(world.read(Position), player), { x: heading.x[player], z: heading.z[player] });
  const standing = world.read(Nearby).nearest(world.query(Barricade), site.place, SAME_SITE);
  const share = standing === NO_ENTITY ? undefined : health.points[standing] / health.full[standing];
  return { site, work: workFor(share, world.read(Night).phase === 'lull'), price: priceOf(share) };
}

/** Barricades and their sites, braziers and embers. */
export function showWorks(view: View): void {
  const { world } = view;
  const [{ width }, { points, full }] = [world.read(Obstacle), world.read(Health)];
  view.instances([Barricade], buildMesh(barricade).mesh(), (each, copy) => {
    copy.scale.set(width[each] / MODEL_WIDTH, 0.6 + (0.4 * points[each]) / full[each], 1);
  });
  const gem = buildMesh((model) =>
    model.ball({ colour: '#ff9a28', glow: 6 }, [0.11, 0.17, 0.11], [0, 0.6, 0], 4),
  ).mesh();
  view.instances([Ember], Object.assign(gem, { castShadow: false }), (each, copy, { time }) => {
    copy.position.y += 0.15 * Math.sin(time * 4 + each);
  });
  const braziers = buildMesh((model) => {
    for (const { place } of BRAZIERS) {
      model.lathe('#26242a', [0.3, -0.6, 0.1, 0.3, 0.55, 0.7], [place.x, place.y, place.z]);
      model.ball({ colour: '#ff4a10', glow: 2 }, [0.42, 0.14, 0.42], [place.x, place.y + 0.66, place.z]);
    }
  });
  const marks = new Instances(buildMesh(outline).geometry(), new MeshBasicMaterial());
  const mark = ({ place, heading, width }: Site, tint: Color): void =>
    marks.add(place, Math.atan2(heading.x, heading.z), [width / MODEL_WIDTH, 1, 1], tint);
  view.root.add(braziers.mesh(), marks.mesh);

  const [labels, at] = [view.labels(), new Vector3()];
  view.onFrame(() => {
    const { site, work, price } = planOf(view);
    const isOffered = work === 'build' && price <= world.read(Bearer).embers && view.screen.peek() === 'playing';
    for (const gap of view.screen.peek() === 'title' ? [] : GAPS)
      mark(gap, gap === site && isOffered ? SITE_MARK : GAP_MARK);
    if (isOffered && !GAPS.includes(site)) mark(site, GAP_MARK);
    marks.flush();
    for (const each of world.query(Barricade)) {
      if (points[each] < full[each])
        labels.bar(view.positionOf(each, at), points[each] / full[each], { above: 1.8, size: 2, colour: '#e8b060' });
    }
  });
}
