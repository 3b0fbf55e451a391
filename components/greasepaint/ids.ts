// Saves and recordings hold these names, so they never change.

export type CardId =
  | 'pie'
  | 'brolly'
  | 'slapstick'
  | 'knives'
  | 'cannonball'
  | 'straightFace'
  | 'seltzer'
  | 'mirror'
  | 'hotFoot'
  | 'gas'
  | 'coldCream'
  | 'grin';

export type ClownId = 'pinch' | 'bello' | 'slats' | 'marrow';
