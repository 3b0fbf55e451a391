import type { VNode } from 'preact';
import { Use } from '../../../../components/house/actions';
import { floorOf, HouseOptions } from '../../../../components/house/options';
import { Battery, Focus, Hider, Mover, Pack, Survivor } from '../../../../components/house/player';
import { holds, Progress } from '../../../../components/house/progress';
import { SPIDERS, SURVIVAL } from '../../../../components/house/rules/survival';
import { Swarm } from '../../../../components/house/swarm';
import { currentObjective, nameOf, promptFor } from '../../../../components/house/wording';
import { swarmOn } from '../creatures/swarm';
import type { Mood } from '../mood';
import type { Stage } from '../stage';
import { friendsOf, isHelping } from '../team';
import { OpenJournal } from './actions';
import { focusIsOutOfView, watchesEntrance } from './attention';
import { compass } from './compass';
import { teach } from './lessons';
import { narrate } from './narrator';
import { teamSigns } from './signs';

/** A new objective's hint shows for a while, and again for anyone who is still at it much later. */
const HINT = { shownSeconds: 16, againAfterSeconds: 75 } as const;

const LOW_HEALTH = 40;

const percent = (share: number): number => Math.round(share * 100);

interface MeterProps {
  readonly name: string;
  readonly value: number;
  readonly low: boolean;
  readonly spares?: number;
}

function Meter({ name, value, low, spares = 0 }: MeterProps): VNode {
  return (
    <label class={`house-meter house-${name.toLowerCase()}`} data-low={low || undefined}>
      <span>{name}</span>
      <progress max={100} value={value} />
      <b>{spares > 0 && `+${spares}`}</b>
    </label>
  );
}

export function showHud(stage: Stage, mood: Mood): void {
  const { view } = stage;
  const { world, input } = view;
  const lessons = teach(stage, mood);
  const narration = narrate(stage);
  const Signs = teamSigns(stage);
  let [aim, aimSeconds] = ['', 0];
  view.onFrame(({ dt }) => {
    const { text } = currentObjective(world);
    aimSeconds = text === aim ? aimSeconds + dt : 0;
    aim = text;
  });
  const running = view.signal(() => world.outcome === 'running' && !stage.tableau);
  const subtitle = view.signal(() => stage.tableau?.subtitle ?? '');
  const objective = view.signal(() => ({
    ...currentObjective(world),
    hinted: aimSeconds % HINT.againAfterSeconds < HINT.shownSeconds,
  }));
  const hushed = view.signal(() => watchesEntrance(stage));
  const Compass = compass(stage);
  const hiding = view.signal(() => world.has(view.player, Hider));
  const words = view.signal(() => narration);
  const prompt = view.signal(() => !focusIsOutOfView(stage) && (promptFor(world, view.player) ?? false));
  const effort = view.signal(() => percent(world.read(Focus).progress[view.player]));
  const swarm = view.signal(() => {
    const state = swarmOn(stage);
    return state ? { ...state, elapsed: Math.round(state.elapsed * 20) / 20 } : false;
  });
  const rescue = view.signal(() => {
    if (!world.read(Survivor).downed[view.player]) return false;
    const { target, progress } = world.read(Focus);
    const helper = friendsOf(stage).find((friend) => isHelping(world, friend) && target[friend] === view.player);
    return helper
      ? { text: `${nameOf(world, helper)} is helping you up`, done: percent(progress[helper]) }
      : { text: 'You are down. A friend can help you up', done: 0 };
  });
  const body = view.signal(() => {
    const { player } = view;
    const [pack, mover, survivor] = [world.read(Pack), world.read(Mover), world.read(Survivor)];
    return {
      health: percent(survivor.health[player] / SURVIVAL.health),
      stamina: percent(mover.stamina[player]),
      winded: mover.winded[player] === 1,
      hasTorch: holds(world.read(Progress), 'torch'),
      charge: percent(world.read(Battery).charge[player]),
      batteries: pack.battery[player],
      medicine: pack.medicine[player],
    };
  });

  function Objective(): VNode {
    const { text, hint, hinted } = objective.value;
    return (
      <header class="house-objective" key={text} data-hinted={hinted || undefined}>
        {stage.endless && (
          <div class="house-floor">
            Floor {floorOf(world.read(HouseOptions), world.level)}
            <Compass />
          </div>
        )}
        <h2>{text}</h2>
        <p>{hint}</p>
        {input.device.value !== 'touch' && (
          <small>
            <kbd>{input.prompt(OpenJournal)}</kbd> Journal
          </small>
        )}
      </header>
    );
  }

  function Sights(): VNode {
    const { value: spiders } = swarm;
    const { value: offer } = prompt;
    if (rescue.value) {
      return (
        <div class="house-plight" role="alert">
          <h2>{rescue.value.text}</h2>
          {rescue.value.done > 0 && <progress max={100} value={rescue.value.done} />}
        </div>
      );
    }
    if (spiders) {
      return (
        <div class="house-plight house-swarm" role="alert">
          <h2>{Swarm.prompt(spiders, input.prompt(Use))}</h2>
          <b key={spiders.presses}>{Swarm.counter(spiders)}</b>
          <progress
            max={spiders.tutorial ? SPIDERS.tutorial.seconds : SPIDERS.seconds}
            value={Swarm.secondsLeft(spiders)}
          />
        </div>
      );
    }
    return (
      <div
        class="house-sights"
        data-hiding={hiding.value || undefined}
        data-offer={offer ? offer.input : undefined}
        style={{ '--effort': `${effort.value}%` }}
      >
        <i />
        {offer && (
          <p class="house-prompt">
            {offer.input !== 'none' && (
              <kbd>
                {offer.input === 'hold' && 'Hold '}
                {input.prompt(Use)}
              </kbd>
            )}
            {offer.text}
          </p>
        )}
      </div>
    );
  }

  function Words(): VNode {
    const { line, aside } = words.value;
    return (
      <>
        <p class="house-aside" key={aside} role="status">
          {aside}
        </p>
        <div class="house-words">
          <p class="house-line" key={line} role="status">
            {line}
          </p>
          <p class="house-lesson" key={lessons.value[0]?.keys[0][1]}>
            {lessons.value[0]?.keys.map(([control, text]) => (
              <span key={text}>
                <kbd>{input.prompt(control)}</kbd> {text}
              </span>
            ))}
          </p>
        </div>
      </>
    );
  }

  function Meters(): VNode {
    const { health, stamina, winded, hasTorch, charge, batteries, medicine } = body.value;
    return (
      <div class="house-meters">
        {stamina < 100 && <Meter name="Breath" value={stamina} low={winded} />}
        {hasTorch && (
          <Meter name="Torch" value={charge} low={charge < percent(SURVIVAL.lowBattery)} spares={batteries} />
        )}
        <Meter name="Health" value={health} low={health <= LOW_HEALTH} spares={medicine} />
      </div>
    );
  }

  function Hud(): VNode {
    return (
      <>
        {subtitle.value && (
          <p class="house-subtitle" key={subtitle.value} role="status">
            {subtitle.value}
          </p>
        )}
        <div class="house-hud" hidden={!running.value} data-hushed={hushed.value || undefined}>
          <Signs />
          <Objective />
          <Sights />
          <Words />
          <Meters />
        </div>
      </>
    );
  }
  view.hud(<Hud />);
}
