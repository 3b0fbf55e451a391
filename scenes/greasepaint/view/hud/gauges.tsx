import type { VNode } from 'preact';
import { CARDS } from '../../../../components/greasepaint/cards';
import { CLOWNS } from '../../../../components/greasepaint/clowns';
import { cardNow, intentOf, nerveAtStake } from '../../../../components/greasepaint/forecast';
import { faceOf, type Performer } from '../../../../components/greasepaint/night';
import { RULES } from '../../../../components/greasepaint/rules';
import type { Desk } from './desk';
import { Icon } from './icon';
import { describeIntent, GLOSSARY } from './words';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function Bar({
  label,
  value,
  max,
  atStake = 0,
}: {
  label: string;
  value: number;
  max: number;
  atStake?: number;
}): VNode {
  return (
    <div class="gp-bar" style={{ '--full': value / max, '--safe': (value - atStake) / max }}>
      <span>{label}</span>
      <b>
        {value}
        <small>/{max}</small>
      </b>
    </div>
  );
}

/** The clown's name, hp and ailments, and the ticket that says what it does next. */
export function Plate({ desk, clown }: { desk: Desk; clown: Readonly<Performer> }): VNode {
  const { heat, phase, turn } = desk.night.value;
  const { name, billing } = CLOWNS[clown.id];
  const intent = intentOf(clown, heat);
  return (
    <>
      <section class="gp-plate" aria-label="The clown">
        <img src={desk.portraits[clown.id]} alt="" />
        <h2>{name}</h2>
        <Bar label={billing} value={clown.hp} max={clown.maxHp} />
        <p class="gp-chips">
          {clown.block > 0 && (
            <span data-chip="block" title={GLOSSARY.Block}>
              Block {clown.block}
            </span>
          )}
          {clown.weak > 0 && (
            <span data-chip="weak" title={GLOSSARY.Weaken}>
              Weak {clown.weak}
            </span>
          )}
          {clown.burn > 0 && (
            <span data-chip="burn" title={GLOSSARY.Burn}>
              Burn {clown.burn}
            </span>
          )}
        </p>
      </section>
      {phase === 'fight' && (
        <div class="gp-intent" role="status">
          <span class="gp-spoken">{`Next, ${name} will ${describeIntent(intent)}.`}</span>
          <div key={turn} class="gp-ticket" aria-hidden="true">
            <small>Next</small>
            <h3>{intent.name}</h3>
            {intent.hits > 0 && (
              <p data-does="strike">
                <Icon name="strike" /> <b>{intent.hits > 1 ? `${intent.dmg}×${intent.hits}` : intent.dmg}</b> damage
              </p>
            )}
            {intent.block > 0 && (
              <p data-does="block">
                <Icon name="block" /> <b>{intent.block}</b> Block
              </p>
            )}
            {intent.laughter > 0 && (
              <p data-does="laughter">
                <Icon name="laughter" /> <b>+{intent.laughter}</b> Laughter
              </p>
            )}
          </div>
        </div>
      )}
    </>
  );
}

/** Nerve, Laughter and heat. The meter shows where the lifted card would take it. */
export function Composure({ desk }: { desk: Desk }): VNode {
  const night = desk.night.value;
  const { nerve, block, reflect, laughter, heat, hand, phase } = night;
  const lifted = hand[desk.lifted ?? -1];
  const after = laughter + ((lifted && cardNow(night, faceOf(lifted)).laughter) || 0);
  const marked = night.library.find(({ uid }) => uid === night.marked);
  return (
    <section class="gp-composure" aria-label="You">
      <div title={GLOSSARY.Nerve}>
        <p class="gp-chips">
          {block > 0 && (
            <span key={block} data-chip="block" title={GLOSSARY.Block}>
              Block {block}
            </span>
          )}
          {reflect && (
            <span data-chip="weak" title={GLOSSARY.Reflect}>
              Reflect
            </span>
          )}
        </p>
        <Bar label="Nerve" value={nerve} max={RULES.nerve} atStake={phase === 'fight' ? nerveAtStake(night) : 0} />
      </div>
      <div class="gp-laughter" title={GLOSSARY.Laughter}>
        <p class="gp-row">
          <span>Laughter</span>
          <b>
            {laughter}
            <small>/{RULES.laughterCeiling}</small>
          </b>
        </p>
        <div class="gp-teeth">
          {upTo(RULES.laughterCeiling).map((tooth) => (
            <i key={tooth} data-lit={tooth < laughter} data-moving={tooth < laughter !== tooth < after} />
          ))}
        </div>
      </div>
      <p class="gp-row" title={GLOSSARY.Heat}>
        <span>Heat {heat}</span>
        <span class="gp-flames">
          {upTo(RULES.heatLimit).map((step) => (
            <i key={step} data-lit={step < heat}>
              <Icon name="flame" />
            </i>
          ))}
        </span>
      </p>
      {marked && (
        <p class="gp-marked">
          <Icon name="brush" /> A laugh paints {CARDS[marked.id].name}
        </p>
      )}
    </section>
  );
}

export function Breath({ breath }: { breath: number }): VNode {
  return (
    <p class="gp-row gp-breath" title={GLOSSARY.Breath}>
      <span>Breath {breath}</span>
      <span>
        {upTo(Math.max(breath, RULES.breath)).map((puff) => (
          <i key={puff} data-lit={puff < breath} />
        ))}
      </span>
    </p>
  );
}
