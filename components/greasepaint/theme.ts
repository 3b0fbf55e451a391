export const PALETTE = {
  ink: '#1c1210',
  night: '#0d0709',
  paper: '#ecdcb6',
  cream: '#f6ecd2',
  blood: '#9c1c1c',
  scarlet: '#e2402f',
  gold: '#e8b44a',
  navy: '#1f4560',
  sky: '#9fd0e6',
  bottle: '#28543a',
  plum: '#7a1660',
} as const;

export const FONTS = {
  display: 'Rye',
  slab: '"Alfa Slab One"',
  body: 'Figures, "IM Fell English"',
  typed: '"Special Elite"',
} as const;
