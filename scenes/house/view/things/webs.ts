import { createRandom, TAU } from 'nightloop';
import { buildMesh, type MeshBuilder } from 'nightloop/browser';
import { DoubleSide, Group, MathUtils, Mesh, MeshLambertMaterial, PlaneGeometry } from 'three';
import { Web } from '../../../../components/house/things';
import { type Brush, dot } from '../../../common/easel';
import { line, picture } from '../craft/brushes';
import { EGG, SILK } from '../craft/finishes';
import { bindInSight, type Stage } from '../stage';

const SPOKES = 17;
/** A web hangs low enough to meet a face, and high enough to crouch under. */
const WEB = { width: 2, height: 1.7, middle: 2 } as const;

function spin(brush: Brush): void {
  const random = createRandom(1, 'web');
  const turns = Array.from({ length: SPOKES }, (_, spoke) => ((spoke + random.random() * 0.6) * TAU) / SPOKES);
  const at = (turn: number, out: number): number[] => [0.5 + Math.sin(turn) * out, 0.58 + Math.cos(turn) * out * 0.85];
  for (const turn of turns)
    line(brush, '#ffffffc0', 0.003, [0.5, 0.58, ...at(turn, Math.cos(turn) > 0.5 ? 0.45 : 0.8)]);
  for (let out = 0.03; out < 0.48; out += random.between(0.014, 0.034)) {
    turns.forEach((turn, spoke) => {
      const next = turns[spoke + 1] ?? turns[0] + TAU;
      if (random.random() > out * 0.7)
        line(brush, '#ffffff90', 0.002, [...at(turn, out), ...at((turn + next) / 2, out * 0.93), ...at(next, out)]);
    });
  }
  for (let spider = 0; spider < 16; spider++) {
    const [x, y] = at(random.random() * TAU, random.between(0.02, 0.3));
    dot(brush, '#100808', x, y, 0.007, 0.011);
    for (const leg of [-0.016, -0.005, 0.005, 0.016])
      line(brush, '#100808', 0.002, [x - 0.018, y + leg, x, y, x + 0.018, y + leg]);
  }
}

function sac(model: MeshBuilder): void {
  const random = createRandom(1, 'sac');
  model.surface(SILK, 16, 10, (u, v) => {
    const lump = Math.sin(u * TAU * 5) * Math.sin(v * 14);
    const out = Math.sin(v ** 0.75 * Math.PI) * (0.26 + 0.03 * lump);
    return [Math.sin(u * TAU) * out, v * 0.62, Math.cos(u * TAU) * out, 0.75 + 0.25 * lump];
  });
  for (let strand = 0; strand < 14; strand++) {
    model.within({ turn: strand * 2.4 }, () => {
      model.rod(SILK, [0, random.between(0.45, 0.6), 0.05], [0, 0, random.between(0.5, 0.75)], 0.006, 0.002, 3);
      for (const y of [0.08, 0.24, 0.4])
        model.ball(EGG, random.between(0.05, 0.085), [0, y + random.between(-0.06, 0.06), 0.27 - y * y * 0.8], 6);
    });
  }
}

export function showWebs(stage: Stage): void {
  const { view, layout, plan, material, sight } = stage;
  const web = view.world.read(Web);
  const map = picture(512, spin);
  const silk = new MeshLambertMaterial({
    map,
    color: '#a0a4a0',
    emissive: '#38404c',
    emissiveMap: map,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
  const [sheet, egg] = [new PlaneGeometry(WEB.width, WEB.height), buildMesh(sac).geometry()];
  const openings = layout.doorways.map((_, doorway) => plan.opening(doorway));
  view.warm(new Mesh(sheet, silk), material.mesh(egg));
  bindInSight(stage, [Web], (entity) => {
    const isSac = web.kind[entity] === Web.fields.kind.is.sac;
    const mesh = isSac ? material.mesh(egg) : new Mesh(sheet, silk);
    const at = view.positionOf(entity);
    const nearest = openings.reduce((best, each) => (at.distanceTo(each) < at.distanceTo(best) ? each : best));
    mesh.rotation.y = nearest.axis === 'x' ? TAU / 4 : 0;
    const object = new Group().add(mesh);
    let whole = 1 - web.burst[entity];
    return {
      object,
      update({ dt, time }) {
        object.visible =
          sight.shows(object.position) || (!isSac && nearest.rooms.some((room) => sight.rooms.has(room)));
        whole = MathUtils.damp(whole, 1 - web.burst[entity], 8, dt);
        const breath = 1 + whole * Math.sin(time * 2.1 + entity) * (isSac ? 0.05 : 0.012);
        mesh.scale.set(breath, 0.2 + 0.8 * whole * breath, breath);
        if (!isSac) mesh.position.y = WEB.middle + (1 - whole) * 0.6;
      },
    };
  });
}
