import { type Entity, type Point, Position, randomAt } from 'nightloop';
import type { Model, View } from 'nightloop/browser';
import { Mind, Monster, STATE } from 'nightloop/monsters';
import { Color, Sphere } from 'three';
import { RULES } from '../../../components/horde/rules';
import { BLOWS, STANDING, WALKING } from './beast-model';
import { BEASTS } from './beasts';
import { STATE_COLOURS } from './palette';
import { DETAIL_METRES } from './scenery';

/** Metres a second. */
const WALKS_FROM = 0.3;
const TRIANGLES_PER_KIND = 600_000;
/** A wanderer's eyes have turned the colour of curiosity by the time that it has noticed this much. */
const CURIOUS_AT_NOTICE = 0.4;

/** Draws the monsters in the rooms that are built in stone, around a point that is read on every frame. */
export function drawPack(view: View, models: readonly Model[], focus: Point): void {
  const { world } = view;
  const [{ y }, { kind }, { state, notice }] = [world.read(Position), world.read(Monster), world.read(Mind)];
  const within = new Sphere(undefined, DETAIL_METRES);
  const wary = new Color();
  const glow = (monster: Entity): Color => {
    if (state[monster] !== STATE.patrol) return STATE_COLOURS[state[monster]];
    const share = Math.min(1, notice[monster] / CURIOUS_AT_NOTICE);
    return wary.lerpColors(STATE_COLOURS[STATE.patrol], STATE_COLOURS[STATE.investigate], share);
  };
  view.onFrame(() => within.center.copy(focus));
  models.forEach((model, drawn) => {
    const gaits = WALKING.filter((clip) => !STANDING.includes(clip));
    view.crowd([Monster], {
      model,
      only: (monster) => kind[monster] === drawn,
      clip: (monster, speed) => (speed > WALKS_FROM ? WALKING : STANDING)[state[monster]],
      once: BLOWS,
      strides: Object.fromEntries(gaits.map((clip) => [clip, BEASTS[drawn].strideMetres])),
      // Those on other floors are hidden.
      scale: (monster) => (Math.abs(y[monster] - focus.y) > RULES.headroom ? 0 : 0.95 + randomAt(0, monster) * 0.25),
      glow,
      within,
      triangles: TRIANGLES_PER_KIND,
    });
  });
}
