import { NO_ENTITY } from 'nightloop';
import { MathUtils } from 'three';
import { PlayerCaught } from '../../../components/house/events';
import { Hider, Survivor } from '../../../components/house/player';
import { PALETTE } from '../../../components/house/rules/look';
import { SURVIVAL } from '../../../components/house/rules/survival';
import type { Mood } from './mood';
import type { Stage } from './stage';

/** What each adds to the look, or takes from it, at its fullest. */
const GRADE = { darkExposure: 1.2, fearVignette: 0.25, dreadGrain: 0.03, woundGrey: 0.45 } as const;
const TINT = { blow: 0.4, death: 0.3 } as const;
const RATES = { blowFades: 2.2, ending: 0.7, intoDark: 0.8, intoLight: 4 } as const;
/** A torch dimmer than this counts as out. */
const DARK_BELOW = 0.1;

/** Grades the picture: it closes in with fear, drains with wounds, and fades at the end. */
export function gradePicture(stage: Stage, mood: Mood): void {
  const { view } = stage;
  const { world, grade } = view;
  const base = { ...grade };
  let [hurt, ended, adapted] = [0, 0, 0];
  view.on(PlayerCaught, ({ player }) => {
    if (player === view.player && view.mayFlash()) hurt = 1;
  });
  view.onFrame(({ dt }) => {
    const { player } = view;
    const { tableau } = stage;
    const wounds = player === NO_ENTITY || tableau ? 0 : 1 - world.read(Survivor).health[player] / SURVIVAL.health;
    hurt = MathUtils.damp(hurt, 0, RATES.blowFades, dt);
    ended = MathUtils.damp(ended, Number(world.outcome === 'lost' && !tableau), RATES.ending, dt);
    // Eyes get used to the dark, so a flat battery never ends a run.
    const dark = !tableau && view.lights.spots[0].intensity < DARK_BELOW;
    adapted = MathUtils.damp(adapted, Number(dark), dark ? RATES.intoDark : RATES.intoLight, dt);
    grade.exposure = base.exposure * (1 + adapted * GRADE.darkExposure);
    grade.vignette = base.vignette + GRADE.fearVignette * Math.max(mood.panic, Number(world.has(player, Hider)));
    grade.grain = base.grain + GRADE.dreadGrain * mood.dread;
    grade.saturation = base.saturation * (1 - wounds * GRADE.woundGrey);
    grade.tint.set(tableau ? 'black' : PALETTE.blood);
    grade.tintAmount = tableau?.black ?? Math.max(hurt * TINT.blow, ended * TINT.death);
  });
}
