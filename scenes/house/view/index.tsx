import '@fontsource/caveat/latin-400.css';
import '@fontsource/im-fell-english/latin-400.css';
import '@fontsource/im-fell-english/latin-400-italic.css';
import '@fontsource/special-elite/latin-400.css';
import './ui/screens.css';
import './ui/hud.css';
import './ui/signs.css';
import './ui/pages.css';
import { FloorPlan } from 'nightloop';
import { defineView } from 'nightloop/browser';
import { HouseLayout } from '../../../components/house/layout/layout';
import { HouseOptions } from '../../../components/house/options';
import { PALETTE } from '../../../components/house/rules/look';
import { directAudio } from './audio/director';
import { playFoley } from './audio/foley';
import { SOUNDS } from './audio/sounds';
import { showBuilding } from './building/building';
import { showMoonlight } from './building/moonlight';
import { Sightlines } from './building/sightlines';
import { followPlayer } from './camera';
import { paintLayers } from './craft/layers';
import { HouseMaterial } from './craft/material';
import { showBrood } from './creatures/brood';
import { showFriends } from './creatures/friends';
import { showMonsters } from './creatures/monsters';
import { showSwarm } from './creatures/swarm';
import { endingDelay, playCutscenes } from './cutscenes/playback';
import { gradePicture } from './grading';
import { trackMood } from './mood';
import { describeRun, keepRecords, mergeRecord, storedMemory } from './records';
import type { Stage } from './stage';
import { showDoors } from './things/doors';
import { showFixtures } from './things/fixtures';
import { showFrontDoor } from './things/front-door';
import { showHidingPlaces } from './things/hiding-places';
import { itemShapes } from './things/item-shapes';
import { showItems } from './things/items';
import { showWebs } from './things/webs';
import { holdTorch, paintBeam } from './torch';
import { OpenJournal } from './ui/actions';
import { showHud } from './ui/hud';
import { offerPages } from './ui/journal';
import { Ending, Title } from './ui/screens';

export default defineView({
  title: 'The House That Knows You',
  tagline: 'Papa is still counting.',
  look: {
    background: PALETTE.night,
    fog: { density: 0.055 },
    exposure: 1.3,
    bloom: 0.7,
    vignette: 0.5,
    grain: 0.03,
    saturation: 1.1,
    contrast: 1.06,
    ambientOcclusion: 0.5,
    lights: { glows: 2, spots: 2, shadows: 1 },
  },
  sounds: SOUNDS,
  actions: [OpenJournal],
  Title,
  Ending,
  endingDelay,
  retryFromCheckpoint: true,
  describeRun,
  mergeRecord,
  startOptions: (options, records) => ({ ...options, memory: storedMemory(records) }),
  load: async (loader) => ({
    material: new HouseMaterial(await paintLayers(loader)),
    beam: paintBeam(),
    shapes: itemShapes(),
  }),
  mount(view, { material, beam, shapes }) {
    const [layout, plan] = [view.world.read(HouseLayout), view.world.read(FloorPlan)];
    const endless = view.world.read(HouseOptions).mode === 'endless';
    const stage: Stage = { view, layout, plan, material, endless, sight: new Sightlines(layout, plan) };
    // Frames run in this order, and all that follows the camera needs to know what it sees.
    playCutscenes(stage);
    followPlayer(stage);
    holdTorch(stage, beam, shapes);
    showBuilding(stage);
    showMoonlight(stage);
    showDoors(stage);
    if (!endless) showFrontDoor(stage, shapes);
    showHidingPlaces(stage);
    showFixtures(stage, shapes);
    showItems(stage, shapes);
    showWebs(stage);
    showMonsters(stage);
    showFriends(stage, shapes);
    showSwarm(stage);
    showBrood(stage);
    const mood = trackMood(stage);
    gradePicture(stage, mood);
    directAudio(stage, mood);
    playFoley(stage);
    showHud(stage, mood);
    offerPages(stage);
    keepRecords(stage);
  },
});
