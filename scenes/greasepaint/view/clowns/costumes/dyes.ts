export const LINEN = '#ddd2b8';
export const RED = '#b3141a';
export const SOOT = '#1b161c';
export const GOLD = '#d39a2a';
export const STEEL = '#aeb6bd';
export const WOOD = '#8a5c30';
export const BONE = '#d9cfb4';
