import type { ComponentChildren, VNode } from 'preact';
import { CARDS } from '../../../../components/greasepaint/cards';
import { CLOWNS } from '../../../../components/greasepaint/clowns';
import { afterCard, afterTurn, cardNow, hpFloor } from '../../../../components/greasepaint/forecast';
import { refusalOf } from '../../../../components/greasepaint/moves';
import { faceOf, type Performer, type ReadNight } from '../../../../components/greasepaint/night';
import { RULES } from '../../../../components/greasepaint/rules';
import { termsOf } from '../../../../components/greasepaint/season';
import type { Desk } from './desk';
import { Icon } from './icon';
import { glossaryOf, type Keyword } from './words';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

interface BarProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** How much of the value is about to go, which is drawn striped. */
  readonly atStake: number;
}

/** The table that the stripes go by: as it is, or once the lifted card is played. */
function previewOf({ night: { value: night }, lifted }: Desk): ReadNight {
  return lifted === null || refusalOf(night, { name: 'playCard', index: lifted }) ? night : afterCard(night, lifted);
}

function Chip({ desk, keyword, children }: { desk: Desk; keyword: Keyword; children: ComponentChildren }): VNode {
  return (
    <span data-chip={keyword} title={glossaryOf(desk.night.value)[keyword]}>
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
  const night = desk.night.value;
  const { name, billing, pattern } = CLOWNS[clown.id];
  const yourTurn = night.phase === 'fight' && desk.staged.turn === night.turn;
  const left = yourTurn ? afterTurn(previewOf(desk)).hp : (night.clown?.hp ?? clown.hp);
  return (
    <section class="gp-plate" aria-label="The clown">
      <img src={desk.portraits[clown.id]} alt="" />
      <h2>{name}</h2>
      <Bar label={billing} value={clown.hp} max={clown.maxHp} atStake={clown.hp - left} />
      <p class="gp-chips">
        {hpFloor(clown) > 0 && <span data-chip="Routine">Stands until {pattern.at(-1)?.name}</span>}
        {clown.block > 0 && (
          <Chip desk={desk} keyword="Block">
            Block {clown.block}
          </Chip>
        )}
        {clown.weak > 0 && (
          <Chip desk={desk} keyword="Weaken">
            Weak {clown.weak}
          </Chip>
        )}
        {clown.burn > 0 && (
          <Chip desk={desk} keyword="Burn">
            Burn {clown.burn}
          </Chip>
        )}
      </p>
    </section>
  );
}

/** The Laughter meter, with the teeth that are about to change picked out. */
export function Teeth({ laughter, after }: { laughter: number; after: number }): VNode {
  return (
    <div class="gp-teeth">
      {upTo(RULES.laughterCeiling).map((tooth) => (
        <i key={tooth} data-lit={tooth < laughter} data-moving={tooth < laughter !== tooth < after} />
      ))}
    </div>
  );
}

/** Nerve, Laughter and heat, and where the lifted card or the end of the turn would take them. */
export function Composure({ desk }: { desk: Desk }): VNode {
  const night = desk.night.value;
  const { staged } = desk;
  const glossary = glossaryOf(night);
  const lifted = night.hand[desk.lifted ?? -1];
  const { nerve, block, reflect, laughter, heat } = staged;
  const yourTurn = night.phase === 'fight' && staged.turn === night.turn;
  const rise = lifted ? (cardNow(night, faceOf(lifted)).laughter ?? 0) : afterTurn(night).rise;
  const after = yourTurn && staged === night ? laughter + rise : laughter;
  const marked = staged.library.find(({ uid }) => uid === staged.marked);
  return (
    <section class="gp-composure" aria-label="You">
      <div title={glossary.Nerve}>
        <p class="gp-chips">
          {block > 0 && (
            <Chip key={block} desk={desk} keyword="Block">
              Block {block}
            </Chip>
          )}
          {reflect && (
            <Chip desk={desk} keyword="Reflect">
              Reflect
            </Chip>
          )}
        </p>
        <Bar
          label="Nerve"
          value={nerve}
          max={termsOf(night).nerve}
          atStake={Math.max(0, nerve - (yourTurn ? afterTurn(previewOf(desk)) : night).nerve)}
        />
      </div>
      <div class="gp-laughter" title={glossary.Laughter}>
        <p class="gp-row">
          <span>
            <Icon name="laughter" /> Laughter
          </span>
          <b>
            {laughter}
            <small>/{RULES.laughterCeiling}</small>
          </b>
        </p>
        <Teeth laughter={laughter} after={after} />
      </div>
      <p class="gp-row" title={glossary.Heat}>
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

export function Breath({ night }: { night: ReadNight }): VNode {
  const { breath } = night;
  return (
    <p class="gp-row gp-breath" title={glossaryOf(night).Breath}>
      <span>Breath {breath}</span>
      <span>
        {upTo(Math.max(breath, RULES.breath)).map((puff) => (
          <i key={puff} data-lit={puff < breath} />
        ))}
      </span>
    </p>
  );
}
