import { atan2, type Bot, cos, sin, TAU } from 'nightloop';
import { Aim, Dash, Discharge, Move } from '../../components/ketyl/controls';
import { controllable } from '../../components/ketyl/rules';
import { apart } from '../../components/ketyl/spots';
import { Still } from '../../components/ketyl/still';
import { type Survey, survey } from './survey';
import { chooseErrand, chooseShot, chooseStep } from './tactics';

/** Like a good player, the pilot sees threats a fifth of a second late, and its hand wavers. */
const REACTION_TICKS = 12;
const AIM_WAVER = 0.12;
const MASH = { ticks: 20, discharges: 0.6, dashes: 0.2 } as const;

export const pilot: Bot = ({ world, controls, random }) => {
  let previous: Survey | undefined;
  return (ketyl) => {
    if (world.tick % REACTION_TICKS !== 0) return;
    if (!controllable(world.read(Still).phase)) return controls.release();
    const latest = survey(world, ketyl);
    const { hazards, crawlers } = previous ?? latest;
    const seen = { ...latest, hazards, crawlers };
    previous = latest;
    const errand = chooseErrand(seen);
    const step = chooseStep(seen, errand);
    controls.steer(Move, step.x, -step.z);
    if (step.dash) controls.press(Dash);
    const shot = chooseShot(seen, errand);
    controls.hold(Discharge, shot !== undefined);
    const { x, z } = shot ?? errand.target;
    if (apart(seen, { x, z }) === 0) return;
    const angle = atan2(x - seen.x, z - seen.z) + random.between(-AIM_WAVER, AIM_WAVER);
    controls.steer(Aim, sin(angle), -cos(angle));
  };
};

export const masher: Bot = ({ world, controls, random }) => {
  return () => {
    if (world.tick % MASH.ticks !== 0) return;
    for (const stick of [Move, Aim]) {
      const angle = random.random() * TAU;
      controls.steer(stick, sin(angle), cos(angle));
    }
    controls.hold(Discharge, random.random() < MASH.discharges);
    if (random.random() < MASH.dashes) controls.press(Dash);
  };
};

export const idle: Bot = () => () => {};
