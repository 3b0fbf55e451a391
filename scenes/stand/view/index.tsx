import '@fontsource/im-fell-english/latin-400.css';
import '@fontsource/im-fell-english/latin-400-italic.css';
import './style.css';
import { defineView } from 'nightloop/browser';
import { WAVES } from '../../../components/stand/rules';
import { Night } from '../../../components/stand/state';
import { YARD } from '../../../components/stand/yard';
import { showEffects } from './effects';
import { loadFigures, showFigures } from './figures';
import { showHud } from './hud';
import { Ending, keepRecords, Title } from './screens';
import { playSounds, SOUNDS } from './sounds';
import { setStage } from './stage';
import { dress } from './surfaces';
import { showWorks } from './works';

export default defineView({
  title: 'Last Stand',
  tagline: 'One lantern, six waves, and twenty thousand dead before dawn.',
  look: {
    fog: { density: 0.005 },
    bloom: 0.55,
    grain: 0.02,
    contrast: 1.16,
    lights: { glows: 7, sun: 'shadows' },
  },
  sounds: SOUNDS,
  load: async (loader) => ({
    yard: dress(await loader.level(YARD), loader.random),
    figures: await loadFigures(loader),
  }),
  mount(view, { yard, figures }) {
    view.root.add(yard);
    setStage(view);
    showFigures(view, figures);
    showWorks(view);
    showEffects(view);
    playSounds(view);
    showHud(view);
    keepRecords(view);
  },
  Title,
  Ending,
  endingDelay: 2,
  describeRun: (world) => `Wave ${world.read(Night).wave + 1}: ${WAVES[world.read(Night).wave].name}`,
  mergeRecord: (_, own, imported) =>
    typeof own === 'number' && typeof imported === 'number' ? Math.max(own, imported) : undefined,
});
