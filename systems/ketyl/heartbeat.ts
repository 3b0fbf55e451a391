import {
  cos,
  defineSystem,
  during,
  type Entity,
  Heading,
  Player,
  Position,
  Random,
  type SystemContext,
  sin,
  TAU,
} from 'nightloop';
import { Goal, Walker } from 'nightloop/monsters';
import { BODIES, HEART } from '../../components/ketyl/bestiary';
import { COVERS, Crawler, crawlerAt, Flesh, Gob, Heart, Pulse, Shell, Wet } from '../../components/ketyl/creatures';
import { HeartBeat, Killed, StageBroken } from '../../components/ketyl/events';
import { hoverY, plateY } from '../../components/ketyl/rules';
import { around, CENTRE } from '../../components/ketyl/spots';
import { bearing, turnToward } from '../../components/ketyl/steering';
import { Still } from '../../components/ketyl/still';

const declared = {
  reads: { still: Still, flesh: Flesh, position: Position },
  writes: { heart: Heart, shell: Shell, heading: Heading, random: Random },
  queries: { hearts: [Heart], ketyls: [Player] },
  spawns: [Position, Gob, Pulse, Goal, Walker, Wet, Flesh, Crawler],
  emits: [HeartBeat, StageBroken],
};
type Context = SystemContext<typeof declared>;

function beat({ heart, random, level, spawn, emit }: Context, entity: Entity): void {
  const { beatSeconds, gobs, pulseEvery, brood } = HEART.stages[heart.stage[entity] - 1];
  heart.beatsIn[entity] = beatSeconds;
  heart.beats[entity]++;
  const pulse = pulseEvery > 0 && heart.beats[entity] % pulseEvery === 0;
  emit(HeartBeat, { pulse });
  if (pulse) spawn(Position.with({ y: plateY(level) }), Pulse);
  const twist = random.random();
  for (let index = 0; index < (pulse ? 0 : gobs); index++) {
    const angle = (TAU * (index + twist)) / gobs;
    const flight = { velocityX: sin(angle) * HEART.gobSpeed, velocityZ: cos(angle) * HEART.gobSpeed };
    spawn(Position.with({ ...around(CENTRE, angle, BODIES.heart.radius), y: hoverY(level) }), Gob.with(flight));
  }
  for (let left = brood; left > 0; left--) {
    const spot = around(CENTRE, random.random() * TAU, BODIES.heart.radius);
    spawn(...crawlerAt({ ...spot, y: plateY(level) }, random, true));
  }
}

/** The heart's three stages: fed by roots, then behind a shell that turns, then bare and pulsing. */
export const Heartbeat = defineSystem({
  name: 'Heartbeat',
  when: during(Still, 'play'),
  ...declared,
  listen(on) {
    on(Killed, ({ level, spawn, emit }, { kind }) => {
      if (kind !== 'heart') return;
      emit(StageBroken, { stage: HEART.stages.length });
      spawn(Position.with({ y: plateY(level) }), Pulse.with({ dying: true }));
    });
  },
  run(context) {
    const { heart, flesh, shell, position, heading, dt, emit } = context;
    for (const entity of context.hearts) {
      const stage = heart.stage[entity];
      if (flesh.health[entity] / flesh.full[entity] <= 1 - stage / HEART.stages.length) {
        emit(StageBroken, { stage });
        heart.stage[entity]++;
        heart.beatsIn[entity] = HEART.reelSeconds;
        shell.covers[entity] = COVERS[HEART.stages[stage].shell];
      }
      turnToward(heading, entity, bearing(position, entity, context.ketyls[0]), HEART.shellTurnRate * dt);
      if (context.still.growing) heart.beatsIn[entity] -= dt;
      if (heart.beatsIn[entity] <= 0) beat(context, entity);
    }
  },
});
