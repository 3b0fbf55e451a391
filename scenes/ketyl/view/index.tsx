import '@fontsource/caveat/latin-500.css';
import '@fontsource/caveat/latin-700.css';
import './styles.css';
import { defineView, type View } from 'nightloop/browser';
import { Aim } from '../../../components/ketyl/controls';
import { hoverY } from '../../../components/ketyl/rules';
import { loadAssets } from './assets';
import { directAudio, SOUNDS } from './audio-director';
import { directCamera } from './camera';
import { showHud } from './hud';
import { showPicture } from './picture';
import { canSave, describeRun, keepRecords, mergeRecord } from './records';
import { Ending, Title } from './screens';

function aimAtPointer(view: View): void {
  view.input.aim(
    Aim,
    () => hoverY(view.world.level),
    (point) => {
      const { x, z } = point.sub(view.positionOf(view.player)).setY(0).normalize();
      return { x, y: -z };
    },
  );
}

export default defineView({
  title: 'The Eighth Ketyl',
  tagline: 'You are the spark that keeps the still dry. Water kills you. Seven went up before you, and none came out.',
  look: {
    background: '#02060a',
    exposure: 1.15,
    bloom: 0.5,
    bloomFrom: 1,
    vignette: 0.55,
    grain: 0.025,
    saturation: 1.42,
    contrast: 1.3,
    lights: { glows: 3, sun: true },
  },
  sounds: SOUNDS,
  load: loadAssets,
  mount(view, assets) {
    directCamera(view);
    showPicture(view, assets);
    showHud(view);
    directAudio(view);
    aimAtPointer(view);
    keepRecords(view);
  },
  Title,
  Ending,
  endingDelay: 0.2,
  describeRun,
  canSave,
  mergeRecord,
});
