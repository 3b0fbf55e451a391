import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { FieldValue } from '../../ecs/fields';

interface Props {
  readonly label: string;
  readonly value: FieldValue;
  readonly choices?: readonly string[];
  onEdit(value: FieldValue): void;
}

export const shownValue = (value: unknown): string =>
  typeof value === 'number' && !Number.isInteger(value) ? String(Number(value.toPrecision(5))) : String(value);

/** A live value that can be edited. It stops following the run while it is being typed in. */
export function ValueInput({ label, value, choices, onEdit }: Props): VNode {
  const draft = useSignal<string | undefined>(undefined);
  const keep = (text: string | undefined): void => {
    draft.value = text;
  };
  let control: VNode;
  if (typeof value === 'boolean') {
    control = <input type="checkbox" checked={value} onChange={({ currentTarget }) => onEdit(currentTarget.checked)} />;
  } else if (choices) {
    control = (
      <select value={value} onChange={({ currentTarget }) => onEdit(currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  } else {
    control = (
      <input
        type="text"
        value={draft.value ?? shownValue(value)}
        onFocus={({ currentTarget }) => keep(currentTarget.value)}
        onInput={({ currentTarget }) => keep(currentTarget.value)}
        onBlur={() => keep(undefined)}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== 'Enter') return;
          onEdit(typeof value === 'number' ? Number(currentTarget.value.trim() || Number.NaN) : currentTarget.value);
          currentTarget.blur();
        }}
      />
    );
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is made just above
    <label class="nl-value">
      <span>{label}</span>
      {control}
    </label>
  );
}
