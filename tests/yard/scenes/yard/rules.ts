export const RULES = { speed: 3 };
