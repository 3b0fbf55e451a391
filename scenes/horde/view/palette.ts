import { MONSTER_STATES } from 'nightloop/monsters';
import { Color } from 'three';

type State = (typeof MONSTER_STATES)[number];

/** A monster's state shows in one colour everywhere: its eyes, its gaze, its dot and the legend. */
export const STATE_LOOKS: Readonly<Record<State, { readonly colour: string; readonly label: string }>> = {
  patrol: { colour: '#35e0c2', label: 'Wandering' },
  investigate: { colour: '#ffd23c', label: 'Curious' },
  chase: { colour: '#ff3826', label: 'Hunting' },
  search: { colour: '#b26bff', label: 'Searching' },
  attack: { colour: '#ffffff', label: 'Striking' },
  recover: { colour: '#4a7dff', label: 'Recovering' },
};

/** Indexed by `Mind.state`. */
export const STATE_COLOURS: readonly Color[] = MONSTER_STATES.map((state) => new Color(STATE_LOOKS[state].colour));

export const LANTERN = new Color('#ffb057');
export const DAWN = new Color('#ffe9a8');
export const NIGHT = new Color('#070a12');
