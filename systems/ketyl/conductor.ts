import { Checkpoint, clamp, cos, defineSystem, Player, type SystemContext, sin } from 'nightloop';
import { Discharge, KetylOptions } from '../../components/ketyl/controls';
import { KetylBody, Placement, Run } from '../../components/ketyl/core';
import {
  BeadTaken,
  ChainEnded,
  ChargeLow,
  Dashed,
  Discharged,
  Dried,
  Fizzled,
  GiftTaken,
  GrowthBegan,
  Hurt,
  HuskWoke,
  PhaseChanged,
  PlateLeft,
  Resealed,
  RiserCleared,
  RunRead,
  Soaked,
  Splashed,
  StageBroken,
  WetnessHigh,
} from '../../components/ketyl/events';
import { GIFTS } from '../../components/ketyl/gifts';
import {
  approach,
  arrivalPoint,
  controllable,
  invulnerable,
  type Phase,
  riserDistance,
} from '../../components/ketyl/rules';
import { apart } from '../../components/ketyl/spots';
import {
  ASCEND_RADIUS,
  ASCEND_TIME,
  BEADS,
  CHARGE,
  ENDING_LOCKOUT,
  GROWTH_GRACE,
  HIGH_WETNESS,
  INTRO_SECONDS,
  KETYL,
  LOW_CHARGE,
  SLOW,
  STILL,
  WETTING,
} from '../../components/ketyl/tuning';

const declared = {
  reads: { body: KetylBody, button: Discharge, options: KetylOptions },
  writes: { run: Run, placement: Placement },
  queries: { ketyls: [Player, KetylBody] },
  emits: [RunRead, PhaseChanged, GrowthBegan, PlateLeft, Discharged, Fizzled, Hurt, ChargeLow, WetnessHigh, Checkpoint],
};
type Context = SystemContext<typeof declared>;

function report({ run, time, emit }: Context): void {
  const { phaseSeconds, runSeconds, plateSeconds, charge, wetness, lastWetBy, riserClear, held } = run;
  const [safe, hasFired] = [invulnerable(time, run.safeUntil), run.dischargedAt >= 0];
  emit(RunRead, {
    phaseSeconds,
    runSeconds,
    plateSeconds,
    charge,
    wetness,
    lastWetBy,
    safe,
    hasFired,
    riserClear,
    held,
  });
}

function enter(context: Context, phase: Phase): void {
  const { run, emit } = context;
  run.phase = phase;
  run.phaseSeconds = 0;
  run.slowFor = 0;
  report(context);
  emit(PhaseChanged, { phase });
}

function goToPlate({ run, placement, level, changeLevel }: Context, plate: number): void {
  if (plate !== level) changeLevel(plate);
  placement.placeAt = arrivalPoint(plate);
  run.plateSeconds = 0;
  run.riserClear = false;
  run.held = 0;
}

function slow({ run }: Context, { scale, seconds }: { scale: number; seconds: number }): void {
  if (seconds < run.slowFor) return;
  run.slowFor = seconds;
  run.slowScale = scale;
}

function addCharge({ run, emit }: Context, amount: number): void {
  run.charge = clamp(run.charge + amount, 0, CHARGE.full);
  if (run.charge >= CHARGE.rearmsWarning) run.warnedOfCharge = false;
  if (run.charge >= LOW_CHARGE || run.warnedOfCharge) return;
  run.warnedOfCharge = true;
  emit(ChargeLow, {});
}

function addWetness(context: Context, amount: number): void {
  const { run, options, emit } = context;
  if (!controllable(run.phase)) return;
  run.wetness = clamp(run.wetness + amount, 0, options.practice ? WETTING.mostInPractice : 1);
  if (run.wetness <= WETTING.rearmsWarning) run.warnedOfWetness = false;
  if (run.wetness >= HIGH_WETNESS && !run.warnedOfWetness) {
    run.warnedOfWetness = true;
    emit(WetnessHigh, {});
  }
  if (run.wetness >= 1) enter(context, 'quenched');
}

function powerOf({ run, time }: Context): number {
  const rested = run.gifts.includes('leyden') && time - run.dischargedAt >= GIFTS.leyden.rest;
  return (rested ? GIFTS.leyden.power : 1) * (run.gifts.includes('brink') ? 1 + GIFTS.brink.power * run.wetness : 1);
}

function workTrigger(context: Context): void {
  const { run, body, button, time, dt, emit } = context;
  const ketyl = context.ketyls[0];
  const floor = run.gifts.includes('wire') ? GIFTS.wire.floor : 1;
  if (run.charge < floor) addCharge(context, approach(run.charge, floor, CHARGE.trickle * dt) - run.charge);
  if (button.pressed[ketyl]) run.pressedUntil = time + KETYL.bufferSeconds;
  if (button.pressed[ketyl] && run.charge < 1) emit(Fizzled, {});
  const wanted = button.held[ketyl] || time < run.pressedUntil;
  if (!wanted || run.charge < 1 || time - run.dischargedAt < CHARGE.interval) return;
  const facing = body.facing[ketyl];
  emit(Discharged, {
    x: body.x[ketyl],
    z: body.z[ketyl],
    dirX: sin(facing),
    dirZ: cos(facing),
    power: powerOf(context),
  });
  run.dischargedAt = time;
  run.pressedUntil = 0;
  addCharge(context, -1);
}

function watchRiser(context: Context): void {
  const { run, body, level, dt, emit } = context;
  const ketyl = context.ketyls[0];
  const holding = run.riserClear && riserDistance(body.x[ketyl], body.z[ketyl], level) <= ASCEND_RADIUS;
  run.held = holding ? run.held + dt : 0;
  if (run.held < ASCEND_TIME) return;
  emit(PlateLeft, { plate: level, seconds: run.plateSeconds, wetness: run.wetness });
  if (level < STILL.plates) addWetness(context, -STILL.riseDries);
  enter(context, level < STILL.plates ? 'ascending' : 'distilled');
}

const TICK_IN: Readonly<Record<Phase, (context: Context) => void>> = {
  // A browser holds the run at tick 0 while it shows the title, so the first tick is the signal to begin.
  title(context) {
    goToPlate(context, context.options.plate);
    enter(context, 'intro');
  },
  intro(context) {
    if (context.run.phaseSeconds >= INTRO_SECONDS) enter(context, 'play');
  },
  play(context) {
    const { run, dt, emit } = context;
    if (run.plateSeconds < GROWTH_GRACE && run.plateSeconds + dt >= GROWTH_GRACE) emit(GrowthBegan, {});
    run.plateSeconds += dt;
    workTrigger(context);
    watchRiser(context);
  },
  ascending(context) {
    if (context.run.phaseSeconds < STILL.riseSeconds) return;
    goToPlate(context, context.level + 1);
    addCharge(context, CHARGE.full);
    context.emit(Checkpoint, {});
    enter(context, 'play');
  },
  distilled({ run, endRun }) {
    if (run.phaseSeconds >= ENDING_LOCKOUT) endRun('won');
  },
  quenched({ run, endRun }) {
    if (run.phaseSeconds >= ENDING_LOCKOUT) endRun('lost');
  },
};

/** Owns the run: its phases and clocks, and the ketyl's charge and wetness. It moves the ketyl only by asking. */
export const Conductor = defineSystem({
  name: 'Conductor',
  ...declared,
  listen(on) {
    on(Splashed, (context, { x, z, by }) => {
      const { run, body, time, emit } = context;
      if (!controllable(run.phase) || invulnerable(time, run.safeUntil)) return;
      const at = { x: body.x[context.ketyls[0]], z: body.z[context.ketyls[0]] };
      const distance = apart(at, { x, z }) || 1;
      run.safeUntil = time + KETYL.hitSafeSeconds;
      emit(Hurt, { ...at, dirX: (at.x - x) / distance, dirZ: (at.z - z) / distance, by });
      run.lastWetBy = by;
      slow(context, SLOW.hurt);
      addWetness(context, WETTING.hits[by]);
    });
    on(Soaked, (context, { amount, by }) => {
      if (!controllable(context.run.phase) || context.body.dashing[context.ketyls[0]] > 0) return;
      context.run.lastWetBy = by;
      addWetness(context, amount);
    });
    on(Dried, (context, { amount }) => addWetness(context, -amount));
    on(Dashed, ({ run, time }) => {
      run.safeUntil = Math.max(run.safeUntil, time + KETYL.dash.safeSeconds);
    });
    on(BeadTaken, (context) => {
      addCharge(context, BEADS.charge);
      if (context.run.gifts.includes('sieve')) addWetness(context, -GIFTS.sieve.dries);
    });
    on(ChainEnded, (context, { kills, discharge }) => {
      if (kills >= SLOW.chain.kills) slow(context, SLOW.chain);
      if (discharge && kills >= GIFTS.reflux.kills && context.run.gifts.includes('reflux')) addCharge(context, 1);
    });
    on(RiserCleared, ({ run }) => {
      run.riserClear = true;
    });
    on(HuskWoke, (context) => slow(context, SLOW.husk));
    on(Resealed, (context) => slow(context, SLOW.stage));
    on(StageBroken, (context) => slow(context, SLOW.stage));
    on(GiftTaken, ({ run }, { name }) => {
      run.gifts.push(name);
      run.slowFor = 0;
    });
  },
  run(context) {
    const { run, realDt } = context;
    run.phaseSeconds += realDt;
    if (run.phase === 'play' || run.phase === 'ascending') run.runSeconds += realDt;
    TICK_IN[run.phase](context);
    context.setTimeScale(run.slowFor > 0 ? run.slowScale : 1);
    run.slowFor = Math.max(0, run.slowFor - realDt);
    report(context);
  },
});
