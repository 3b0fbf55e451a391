export { Beats } from './beats';
export { CARDS } from './cards';
export { CLOWNS } from './clowns';
export { frame } from './frame';
export { readingTime } from './reading-time';
export { RULES } from './rules';
