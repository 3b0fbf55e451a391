import { defineSystem, Player, Position, pointOf } from 'nightloop';
import { Monster, Struck } from 'nightloop/monsters';
import { BOONS, fullHealth, KIND, KINDS, RULES, WAVES } from '../../components/stand/rules';
import {
  Barricade,
  Bearer,
  Broke,
  Dead,
  Fell,
  Health,
  Hit,
  Hurt,
  LullBegan,
  Night,
} from '../../components/stand/state';
import { isInTheDark } from '../../components/stand/yard';

/** Turns blows into lost health, and lost health into deaths. The bearer also heals here, and withers in the dark. */
export const Wounds = defineSystem({
  name: 'Wounds',
  reads: { monsters: Monster, position: Position, night: Night },
  writes: { health: Health, bearer: Bearer },
  queries: { players: [Player] },
  emits: [Hit, Hurt, Fell, Broke],
  listen(on) {
    on(Struck, ({ monsters, bearer, night, time, has, emit }, { monster, prey }) => {
      const kind = monsters.kind[monster];
      const blow = KINDS[kind].damage;
      const damage =
        kind === KIND.warden ? blow + bearer.ranks.muster * BOONS.muster.damage : blow * WAVES[night.wave].vigour;
      if (has(prey, Player)) {
        if (time < bearer.readyAt.hurt || night.phase !== 'wave') return;
        bearer.readyAt.hurt = time + RULES.bearer.graceSeconds;
        emit(Hurt, { damage });
      }
      emit(Hit, { victim: prey, damage });
    });
    on(Hit, ({ health, monsters, position, bearer, has, emit, despawn, endRun }, { victim, damage }) => {
      if (!has(victim, Health) || health.points[victim] <= 0) return;
      health.points[victim] -= damage;
      if (health.points[victim] > 0) return;
      if (has(victim, Player)) return endRun('lost');
      if (has(victim, Barricade)) emit(Broke, pointOf(position, victim));
      else emit(Fell, { ...pointOf(position, victim), kind: monsters.kind[victim] });
      if (has(victim, Dead)) bearer.slain++;
      despawn(victim);
    });
    on(LullBegan, ({ health, players }) => {
      for (const player of players) health.points[player] += RULES.bearer.lullHealing;
    });
  },
  run({ health, position, bearer: { ranks }, players, dt, emit }) {
    for (const player of players) {
      const full = fullHealth(ranks);
      const gained = full - health.full[player] + ranks.heart * BOONS.heart.healing * dt;
      health.points[player] = Math.min(full, health.points[player] + gained);
      health.full[player] = full;
      if (isInTheDark(pointOf(position, player))) emit(Hit, { victim: player, damage: RULES.dark.damage * dt });
    }
  },
});
