export const ART_DIRECTION =
  'A damp Edwardian house at night, cold moonlight through tall windows against one warm, failing torch.';

/** The views that the game is judged by. */
export const REFERENCES = [
  'The hall from the front door: a moonlit floor, and someone very tall behind the stair gate.',
  'The long passage by torchlight, with a door at the far end that was shut a minute ago.',
  'The nursery through the crack of a wardrobe, as a pair of legs stops in front of it.',
  'The conservatory: dead palms against the glass, and the nest breathing between them.',
  'Spiders crossing the view, black against the beam.',
] as const;

export const PALETTE = {
  night: '#070a10',
  shadow: '#141b26',
  moonlight: '#9db8dc',
  torch: '#ffcf8f',
  lamp: '#e09a4a',
  damp: '#3d4a3c',
  mahogany: '#4a2a1c',
  brass: '#b08d4a',
  paper: '#e4d8bc',
  ink: '#241c16',
  silk: '#cfd2c8',
  blood: '#8c1c1c',
} as const;

/** Metres. Every prop is sized against these. */
export const HOUSE = {
  wallHeight: 3.2,
  wallThickness: 0.2,
  storeyHeight: 3.4,
  doorway: { width: 1.3, height: 2.4 },
  /** Rooms are laid out in multiples of this. */
  module: 0.5,
  stairs: { length: 6, steps: 18 },
  window: { width: 1.3, sill: 0.8, height: 2.1 },
  player: { radius: 0.26, height: 1.72, eyeHeight: 1.6, crouchedEyeHeight: 0.85 },
  /** How far routes keep from walls and furniture. */
  clearance: 0.33,
} as const;
