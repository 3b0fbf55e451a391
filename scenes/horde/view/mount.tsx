import { signal } from '@preact/signals';
import { clamp, FloorPlan, NO_ENTITY } from 'nightloop';
import type { View } from 'nightloop/browser';
import { MathUtils } from 'three';
import { Exit, Health, Pouch, Runner } from '../../../components/horde/state';
import { ambushAround } from './ambush';
import { Atlas } from './atlas';
import { CameraRig } from './camera';
import { directSound } from './director';
import { Hero } from './hero';
import { census, Keys, Legend, PlayerHud, type Status } from './hud';
import { teach } from './lessons';
import { lightTheNight } from './lighting';
import { Marks } from './marks';
import { Pack } from './pack';
import { watchRipples } from './ripples';
import { Scenery } from './scenery';
import type { SoundName } from './sounds';
import { sizeUp, type Threats } from './threats';
import { Watcher } from './watcher';

/** Between these camera heights, models give way to dots. */
const DOTS_FROM_METRES = [55, 110] as const;
const LEGEND_FROM_ZOOM = 0.2;
const CENSUS_EVERY_TICKS = 15;
const GAZE_STRENGTH = 0.12;

function statusOf(view: View, hero: Hero, rig: CameraRig, threats: () => Threats): () => Status {
  const { world, player } = view;
  const lessonFor = teach(view, hero.at);
  const inSteps = (value: number): number => Math.floor(value * 50) / 50;
  return () => ({
    hearts: world.read(Health).hearts[player],
    bells: inSteps(world.read(Pouch).bells[player]),
    breath: inSteps(world.read(Runner).breath[player]),
    winded: world.read(Runner).winded[player] === 1,
    metresLeft: Math.round(hero.metresLeft),
    progress: inSteps(clamp(1 - hero.metresLeft / world.read(Exit).metres, 0, 1)),
    hunted: threats().hunted,
    lesson: lessonFor(threats(), rig.zoom > LEGEND_FROM_ZOOM),
  });
}

export function mount(view: View<SoundName>): void {
  const { world } = view;
  const [rig, marks, scenery, pack, atlas] = [
    new CameraRig(view),
    new Marks('light'),
    new Scenery(world),
    new Pack(world),
    new Atlas(world),
  ];
  const guides = new Marks('guides');
  const subject = view.player === NO_ENTITY ? new Watcher(view, rig) : new Hero(view, rig, guides);
  const spreadRipples = watchRipples(view, subject.at, marks);
  const conduct = directSound(view, subject.at);
  const ambush = ambushAround(world.read(FloorPlan), subject.at);
  const counts = signal<readonly number[]>([]);
  let threats = sizeUp(world, [], subject.at);
  let countedAt = -Infinity;
  view.root.add(atlas.group, scenery.group, pack.group, marks.mesh, guides.mesh);
  lightTheNight(view);

  view.onFrame((frame) => {
    const { at } = subject;
    marks.clear();
    guides.clear();
    subject.update(frame);
    rig.update(at, frame);
    spreadRipples(frame);
    pack.update(at, frame, view.screen.peek() === 'title' ? ambush : []);
    if (subject instanceof Hero) pack.paintGazes(at, marks, GAZE_STRENGTH);
    scenery.update(at, frame, marks);
    atlas.update(
      rig.isHigh,
      at,
      pack.range,
      MathUtils.smoothstep(rig.metres, ...DOTS_FROM_METRES),
      rig.pixelsPerRadian,
    );
    threats = sizeUp(world, pack.near, at);
    conduct(threats, frame);

    if (subject instanceof Hero && rig.zoom < LEGEND_FROM_ZOOM) {
      if (counts.peek().length > 0) [counts.value, countedAt] = [[], -Infinity];
    } else if (Math.abs(world.tick - countedAt) >= CENSUS_EVERY_TICKS)
      [counts.value, countedAt] = [census(world), world.tick];
  });

  view.hud(
    <>
      {subject instanceof Hero && (
        <PlayerHud view={view} status={view.signal(statusOf(view, subject, rig, () => threats))} />
      )}
      <Legend counts={counts} />
      <Keys view={view} playing={subject instanceof Hero} />
    </>,
  );
}
