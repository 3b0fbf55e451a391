import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly hint: string;
  readonly text: string;
  onType(text: string): void;
}

export function SearchBox({ label, hint, text, onType }: Props): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={hint}
      value={text}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}
