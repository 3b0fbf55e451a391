import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusFirstIn } from './focus';

interface MenuProps {
  readonly name: string;
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A screen that takes the focus when it opens: its `data-first` element, or else its first. */
export function Menu({ name, label, children }: MenuProps): VNode {
  const scope = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (scope.current) focusFirstIn(scope.current);
  }, [name]);
  return (
    <section ref={scope} class={`nl-screen nl-${name}`} aria-label={label} data-menu>
      <div class="nl-sheet">{children}</div>
    </section>
  );
}

interface ButtonProps {
  readonly first?: boolean;
  readonly children: ComponentChildren;
  onClick(): void;
}

export function Button({ first, onClick, children }: ButtonProps): VNode {
  const clicked = useRef(false);
  // The second half of a double click is not meant for a button that the first half brought up.
  const click = ({ detail }: MouseEvent): void => {
    if (detail > 1 && !clicked.current) return;
    clicked.current = true;
    onClick();
  };
  return (
    <button type="button" class="nl-button" data-first={first || undefined} onClick={click}>
      {children}
    </button>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  /** Each value, with what it is called. */
  readonly choices: readonly (readonly [Value, string])[];
  readonly value: unknown;
  onChoose(value: Value): void;
}

/**
 * A row of buttons, of which one is chosen. Every device can work it.
 *
 * @example
 * const Title = ({ options, choose }: ScreenProps) => (
 *   <Choice label="Cats" choices={[[1, 'One'], [9, 'Nine']]} value={options.value.cats} onChoose={(cats) => choose({ cats })} />
 * );
 */
export function Choice<Value>({ label, choices, value, onChoose }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="nl-row nl-choice" aria-label={label}>
      <span>{label}</span>
      <span class="nl-options">
        {choices.map(([choice, name]) => (
          <button type="button" key={name} aria-pressed={choice === value} onClick={() => onChoose(choice)}>
            {name}
          </button>
        ))}
      </span>
    </fieldset>
  );
}
