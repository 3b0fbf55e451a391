import { RunEnded } from 'nightloop';
import { defineView } from 'nightloop/browser';
import { Night } from '../../../components/greasepaint/night';
import { RULES } from '../../../components/greasepaint/rules';
import { PALETTE } from '../../../components/greasepaint/theme';
import { countIn } from '../../common/figures';
import { loadAssets } from './assets';
import { mountHud } from './hud/hud';
import { CARD_KEYS, EndTurnKey } from './hud/keys';
import { Ending, Title } from './hud/screens';
import { Prompter } from './prompter';
import { recordNight } from './records';
import { mountBand } from './sound/band';
import { SOUNDS } from './sound/sounds';
import { mountStage } from './stage';

export default defineView({
  title: 'GREASEPAINT',
  tagline: 'Four clowns. One front-row seat. Try not to laugh.',
  look: {
    background: PALETTE.night,
    fog: { density: 0.035 },
    bloom: 0.7,
    bloomFrom: 1.6,
    vignette: 0.6,
    saturation: 1.3,
    contrast: 1.16,
    lights: { glows: 2, spots: 2, shadows: 2 },
  },
  sounds: SOUNDS,
  actions: [EndTurnKey, ...CARD_KEYS],
  load: loadAssets,
  mount(view, assets) {
    const prompter = new Prompter(view);
    mountStage(view, prompter, assets);
    mountBand(view, prompter);
    mountHud(view, prompter, assets.portraits);
    view.on(RunEnded, ({ outcome }) => {
      recordNight(view.records, view.world.seed, view.world.read(Night));
      view.records.count(outcome);
    });
  },
  Title,
  Ending,
  endingDelay: 4.5,
  describeRun(world) {
    const { number, act, nerve } = world.read(Night);
    return `Night ${number}, act ${act} of ${RULES.acts}, ${nerve} nerve`;
  },
  mergeRecord: (_, own, imported) => (typeof own === 'number' ? Math.max(own, countIn(imported)) : own || imported),
});
