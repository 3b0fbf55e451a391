import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dial, Use } from '../../../../components/house/actions';
import { ClueRead, DialOffered } from '../../../../components/house/events';
import { countOf, Progress } from '../../../../components/house/progress';
import { CLUE_IDS, CLUES, type ClueId, clueText, NUMBERED_CLUES } from '../../../../components/house/rules/clues';
import { ITEM_IDS, ITEMS } from '../../../../components/house/rules/story';
import { currentObjective } from '../../../../components/house/wording';
import type { Stage } from '../stage';
import { OpenJournal } from './actions';
import type { Control } from './lessons';
import { HouseMap } from './map';

function NotePage({ clue, seed }: { clue: ClueId; seed: number }): VNode {
  return (
    <article class="house-note" data-hand={CLUES[clue].hand}>
      <h2>{CLUES[clue].title}</h2>
      {clueText(clue, seed)
        .split('\n')
        .map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
    </article>
  );
}

function Journal({ stage }: { stage: Stage }): VNode {
  const { world } = stage.view;
  const progress = world.read(Progress);
  const [shown, show] = useState<ClueId | undefined>(undefined);
  const { text, hint } = currentObjective(world);
  const carried = ITEM_IDS.filter(
    (item) => ITEMS[item].use === 'needed' && item !== 'power' && countOf(progress, item) > 0,
  );
  return (
    <div class="house-journal">
      <section>
        <h2>{text}</h2>
        <p>{hint}</p>
        {carried.length > 0 && (
          <p class="house-carried">Found: {carried.map((item) => ITEMS[item].name).join(', ')}.</p>
        )}
        <nav>
          <button type="button" aria-pressed={!shown} onClick={() => show(undefined)}>
            Map
          </button>
          {!stage.endless && (
            <h3>
              Notes, {progress.clues.length} of {CLUE_IDS.length}
            </h3>
          )}
          {CLUE_IDS.filter((clue) => progress.clues.includes(clue)).map((clue) => (
            <button type="button" key={clue} aria-pressed={shown === clue} onClick={() => show(clue)}>
              {CLUES[clue].title}
            </button>
          ))}
        </nav>
      </section>
      <section>{shown ? <NotePage clue={shown} seed={world.seed} /> : <HouseMap stage={stage} />}</section>
    </div>
  );
}

/** The safe's three wheels, beside the notes that bear on them. */
function SafeDial({ stage: { view } }: { stage: Stage }): VNode {
  const [digits, setDigits] = useState([0, 0, 0]);
  const { clues } = view.world.read(Progress);
  const typing = view.input.device.value === 'keyboard';
  const turn = (wheel: number, by: number): void => {
    view.sounds.play('click');
    setDigits((now) => now.map((digit, index) => (index === wheel ? (digit + by + 10) % 10 : digit)));
  };
  const [next, setNext] = useState(0);
  const handle = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const type = ({ key, code, repeat }: KeyboardEvent): void => {
      // On some layouts the row of digits gives them only with Shift.
      const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
      if (repeat || (digit === undefined && key !== 'Backspace')) return;
      const wheel = digit === undefined ? (next + digits.length - 1) % digits.length : next;
      turn(wheel, Number(digit ?? 0) - digits[wheel]);
      setNext(digit === undefined ? wheel : (wheel + 1) % digits.length);
      handle.current?.focus({ preventScroll: true });
    };
    addEventListener('keydown', type);
    return () => removeEventListener('keydown', type);
  });
  const tryIt = (): void => {
    view.cmd(Dial, { code: Number(digits.join('')) });
    view.panel(undefined);
  };
  return (
    <div class="house-journal">
      <section class="house-dial">
        <h2>The safe</h2>
        <div>
          {['First', 'Second', 'Third'].map((name, wheel) => (
            <span key={name}>
              <button type="button" aria-label={`${name} number up`} onClick={() => turn(wheel, 1)}>
                +
              </button>
              <output data-next={(typing && wheel === next) || undefined}>{digits[wheel]}</output>
              <button type="button" aria-label={`${name} number down`} onClick={() => turn(wheel, -1)}>
                −
              </button>
            </span>
          ))}
        </div>
        <button ref={handle} type="button" onClick={tryIt}>
          Try the handle
        </button>
        {typing && <p class="house-carried">Or type the numbers, and press Enter.</p>}
      </section>
      <section class="house-evidence">
        {CLUE_IDS.filter((clue) => clues.includes(clue) && (clue === 'rhyme' || NUMBERED_CLUES.includes(clue)))
          .reverse()
          .map((clue) => (
            <NotePage key={clue} clue={clue} seed={view.world.seed} />
          ))}
      </section>
    </div>
  );
}

/** The pages that hold the run while they are up: a note, the journal and the safe. */
export function offerPages(stage: Stage): void {
  const { view } = stage;
  const { input, world } = view;
  let closer: Control | undefined;
  // A bot reads without pressing anything, and wants no page in its way.
  let handsOn = false;

  function Page({ closedBy, children }: { closedBy: Control; children: ComponentChildren }): VNode {
    const button = useRef<HTMLButtonElement>(null);
    useLayoutEffect(() => {
      closer = closedBy;
      button.current?.focus({ preventScroll: true });
      return () => {
        closer = undefined;
      };
    }, [closedBy]);
    return (
      <div class="house-page">
        {children}
        <button ref={button} type="button" class="house-close" onClick={() => view.panel(undefined)}>
          {input.device.value === 'keyboard' && <kbd>{input.prompt(closedBy)}</kbd>} Put it away
        </button>
      </div>
    );
  }
  const open = (closedBy: Control, content: VNode): void => view.panel(<Page closedBy={closedBy}>{content}</Page>);

  input.onPress(Use, () => {
    handsOn = true;
    if (closer === Use) view.panel(undefined);
  });
  input.onPress(OpenJournal, () => {
    if (world.outcome !== 'running') return;
    view.sounds.play('paper');
    if (closer === OpenJournal) view.panel(undefined);
    else open(OpenJournal, <Journal stage={stage} />);
  });
  view.on(
    ClueRead,
    ({ player, clue }) => handsOn && player === view.player && open(Use, <NotePage clue={clue} seed={world.seed} />),
  );
  view.on(DialOffered, ({ player }) => handsOn && player === view.player && open(Use, <SafeDial stage={stage} />));
}
