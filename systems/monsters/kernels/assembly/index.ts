export { advance } from './advance';
export { separate } from './separate';
export { collect, markListed, markOutside } from './sieve';
