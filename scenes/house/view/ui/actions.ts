import { defineButton } from 'nightloop';

export const OpenJournal = defineButton('journal', { label: 'Journal', bindings: ['KeyM', 'KeyJ', 'PadBack'] });
