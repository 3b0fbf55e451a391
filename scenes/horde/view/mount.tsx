import type { ReadonlySignal } from '@preact/signals';
import { clamp, FloorPlan, NO_ENTITY } from 'nightloop';
import type { Model, View } from 'nightloop/browser';
import { MathUtils } from 'three';
import { Exit, Health, Pouch, Runner } from '../../../components/horde/state';
import { stageAmbush } from './ambush';
import { Atlas } from './atlas';
import { CameraRig } from './camera';
import { directSound } from './director';
import { paintGazes } from './gazes';
import { Hero } from './hero';
import { census, Keys, Legend, MapNote, PlayerHud, type Status } from './hud';
import { teach } from './lessons';
import { lightTheNight } from './lighting';
import { Marks } from './marks';
import { drawPack } from './pack';
import { watchRipples } from './ripples';
import { DETAIL_METRES, Scenery } from './scenery';
import type { SoundName } from './sounds';
import { Terrain } from './terrain';
import { sizeUp, type Threats } from './threats';
import { Vicinity } from './vicinity';
import { Watcher } from './watcher';

/** Between these camera heights, models give way to dots. */
const DOTS_FROM_METRES = [55, 110] as const;
const LEGEND_FROM_ZOOM = 0.2;
const CENSUS_EVERY_TICKS = 15;

function statusOf(view: View, hero: Hero, threats: () => Threats): () => Status {
  const { world, player } = view;
  const inSteps = (value: number): number => Math.floor(value * 50) / 50;
  return () => ({
    hearts: world.read(Health).hearts[player],
    bells: inSteps(world.read(Pouch).bells[player]),
    breath: inSteps(world.read(Runner).breath[player]),
    winded: world.read(Runner).winded[player] === 1,
    metresLeft: Math.round(hero.metresLeft),
    progress: inSteps(clamp(1 - hero.metresLeft / world.read(Exit).metres, 0, 1)),
    hunted: threats().hunted,
  });
}

/** The count in each state, taken a few times a second while `wanted`, and empty otherwise. */
function takeCensus(view: View, wanted: () => boolean): ReadonlySignal<readonly number[]> {
  let [counts, takenAt]: [number[], number] = [[], 0];
  return view.signal(() => {
    const { world } = view;
    if (!wanted()) counts = [];
    else if (counts.length === 0 || Math.abs(world.tick - takenAt) >= CENSUS_EVERY_TICKS)
      [counts, takenAt] = [census(world), world.tick];
    return counts;
  });
}

export function mount(view: View<SoundName>, beasts: readonly Model[]): void {
  const { world } = view;
  const rig = new CameraRig(view);
  const [marks, guides] = [new Marks('light'), new Marks('guides')];
  const { mesh } = world.read(FloorPlan).plan;
  const scenery = mesh ? new Terrain(view, mesh.baked.solid) : new Scenery(world);
  const [vicinity, atlas] = [new Vicinity(world, DETAIL_METRES), new Atlas(world)];
  const hero = view.player === NO_ENTITY ? undefined : new Hero(view, rig, guides);
  const subject = hero ?? new Watcher(view, rig);
  const { at } = subject;
  const spreadRipples = watchRipples(view, at, marks);
  const conduct = directSound(view, at);
  let threats = sizeUp(world, [], at);
  view.root.add(atlas.group, scenery.group, marks.mesh, guides.mesh);
  lightTheNight(view);

  view.onFrame((frame) => {
    subject.update(frame);
    rig.update(at, frame);
    spreadRipples(frame);
    const near = vicinity.around(at);
    if (hero) paintGazes(world, near, at, marks);
    scenery.update(at, frame, marks);
    atlas.update(
      rig.isHigh,
      at,
      DETAIL_METRES,
      MathUtils.smoothstep(rig.metres, ...DOTS_FROM_METRES),
      rig.pixelsPerRadian,
    );
    marks.flush();
    guides.flush();
    threats = sizeUp(world, near, at);
    conduct(threats, frame);
  });
  view.onRestore(() => vicinity.forget());
  drawPack(view, beasts, at);
  if (view.screen.peek() === 'title') stageAmbush(view, beasts, at);

  view.hud(
    <>
      {hero && (
        <PlayerHud
          view={view}
          status={view.signal(statusOf(view, hero, () => threats))}
          hints={teach(view, at, () => threats)}
        />
      )}
      {hero && <MapNote view={view} />}
      <Legend counts={takeCensus(view, () => !hero || rig.zoom >= LEGEND_FROM_ZOOM)} />
      <Keys view={view} playing={hero !== undefined} />
    </>,
  );
}
