import type { ComponentChildren, VNode } from 'preact';
import { CARDS } from '../../../../components/greasepaint/cards';
import { CLOWNS } from '../../../../components/greasepaint/clowns';
import { hpAtStake, laughterAtStake, nerveAtStake } from '../../../../components/greasepaint/forecast';
import type { Performer } from '../../../../components/greasepaint/night';
import { RULES } from '../../../../components/greasepaint/rules';
import type { Desk } from './desk';
import { Icon } from './icon';
import { GLOSSARY } from './words';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

interface BarProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** How much of the value is about to go, which is drawn striped. */
  readonly atStake: number;
}

function Chip({ keyword, children }: { keyword: keyof typeof GLOSSARY; children: ComponentChildren }): VNode {
  return (
    <span data-chip={keyword} title={GLOSSARY[keyword]}>
      {children}
    </span>
  );
}

function Bar({ label, value, max, atStake }: BarProps): VNode {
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

/** The clown's name, hp and ailments. */
export function Plate({ desk, clown }: { desk: Desk; clown: Readonly<Performer> }): VNode {
  const { liftedCard } = desk;
  const { name, billing } = CLOWNS[clown.id];
  return (
    <section class="gp-plate" aria-label="The clown">
      <img src={desk.portraits[clown.id]} alt="" />
      <h2>{name}</h2>
      <Bar label={billing} value={clown.hp} max={clown.maxHp} atStake={liftedCard ? hpAtStake(clown, liftedCard) : 0} />
      <p class="gp-chips">
        {clown.block > 0 && <Chip keyword="Block">Block {clown.block}</Chip>}
        {clown.weak > 0 && <Chip keyword="Weaken">Weak {clown.weak}</Chip>}
        {clown.burn > 0 && <Chip keyword="Burn">Burn {clown.burn}</Chip>}
      </p>
    </section>
  );
}

/** Nerve, Laughter and heat, and where the lifted card or the end of the turn would take them. */
export function Composure({ desk }: { desk: Desk }): VNode {
  const night = desk.night.value;
  const { staged, liftedCard } = desk;
  const { nerve, block, reflect, laughter, heat } = staged;
  const yourTurn = night.phase === 'fight' && staged.turn === night.turn;
  const rise = liftedCard ? (liftedCard.laughter ?? 0) : laughterAtStake(night);
  const after = yourTurn && staged === night ? laughter + rise : laughter;
  const marked = staged.library.find(({ uid }) => uid === staged.marked);
  return (
    <section class="gp-composure" aria-label="You">
      <div title={GLOSSARY.Nerve}>
        <p class="gp-chips">
          {block > 0 && (
            <Chip key={block} keyword="Block">
              Block {block}
            </Chip>
          )}
          {reflect && <Chip keyword="Reflect">Reflect</Chip>}
        </p>
        <Bar
          label="Nerve"
          value={nerve}
          max={RULES.nerve}
          atStake={yourTurn ? nerveAtStake(night) : nerve - night.nerve}
        />
      </div>
      <div class="gp-laughter" title={GLOSSARY.Laughter}>
        <p class="gp-row">
          <span>
            <Icon name="laughter" /> Laughter
          </span>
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
