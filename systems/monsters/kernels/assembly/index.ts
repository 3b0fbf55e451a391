export { advance } from './advance';
export { separate } from './separate';
