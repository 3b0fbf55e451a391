export type { Loop, Sound } from './audio/sound';
export type { Synth } from './audio/synth';
export * from './kit';
export type { Look } from './render/look';
export { paintSurface } from './render/surface';
export { startGame } from './shell/start';
export type { Records } from './storage/profile-store';
export { Choice } from './ui/widgets';
export { type Bound, defineView, type Frame, type Loader, type Model, type ScreenProps, type View } from './view/api';
