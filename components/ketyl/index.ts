export {
  approach,
  arrivalPoint,
  clampToPlate,
  controllable,
  dischargeFalloff,
  hoverY,
  invulnerable,
  riserDistance,
} from './rules';
