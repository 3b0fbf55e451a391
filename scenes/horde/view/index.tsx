import { roomOn } from '../../../components/horde/rules';
import { figureOf } from '../../common/figures';
import '@fontsource/im-fell-english/latin-400.css';
import '@fontsource/im-fell-english/latin-400-italic.css';
import './style.css';
import { InputError, parsePlan } from 'nightloop';
import { defineView } from 'nightloop/browser';
import { loadBeasts } from './beast-model';
import { Survey } from './camera';
import { mount } from './mount';
import { NIGHT } from './palette';
import { describeRun, Ending, Title } from './screens';
import { SOUNDS } from './sounds';

const MOST_DRAWN = 100_000;

export default defineView({
  title: 'Horde',
  tagline: 'One lantern, one way out, and all of them in between.',
  look: {
    background: NIGHT.getHex(),
    bloom: 0.9,
    vignette: 0.55,
    saturation: 1.2,
    lights: { glows: 2, spots: 1, shadows: 1, sun: true },
  },
  sounds: SOUNDS,
  actions: [Survey],
  load: loadBeasts,
  mount,
  Title,
  Ending,
  endingDelay: 1.6,
  describeRun,
  startOptions(options) {
    const monsters = Number(options.monsters);
    if (monsters > MOST_DRAWN) {
      throw new InputError(
        `Horde draws at most ${figureOf(MOST_DRAWN)} monsters, not ${figureOf(monsters)}. For more, use "nightloop bench".`,
      );
    }
    const onOwnMap = options.map && options.workload === 'game';
    return onOwnMap ? { ...options, monsters: Math.min(monsters, roomOn(parsePlan(String(options.map)))) } : options;
  },
});
