import '@fontsource/im-fell-english/latin-400.css';
import '@fontsource/im-fell-english/latin-400-italic.css';
import './style.css';
import { InputError, parsePlan } from 'nightloop';
import { defineView } from 'nightloop/browser';
import { RULES } from '../../../components/horde/rules';
import { Survey } from './camera';
import { counted } from './hud';
import { mount } from './mount';
import { NIGHT } from './palette';
import { Ending, Title } from './screens';
import { SOUNDS } from './sounds';

const MOST_DRAWN = 100_000;

/** The most monsters that leave room to play on a map. */
function roomFor(map: string): number {
  const floor = parsePlan(map).rooms.reduce((sum, { width, depth }) => sum + width * depth, 0);
  return Math.ceil(floor / RULES.maze.squareMetresPerMonster);
}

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
  mount,
  Title,
  Ending,
  endingDelay: 1.6,
  startOptions(options) {
    const monsters = Number(options.monsters);
    if (monsters > MOST_DRAWN) {
      throw new InputError(
        `Horde draws at most ${counted(MOST_DRAWN)} monsters, not ${counted(monsters)}. For more, use "nightloop bench".`,
      );
    }
    const onOwnMap = options.map && options.workload === 'game';
    return onOwnMap ? { ...options, monsters: Math.min(monsters, roomFor(String(options.map))) } : options;
  },
});
