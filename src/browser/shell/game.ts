import type { Scene } from '../../loop/scene';
import type { ViewDefinition } from '../view/api';

/** A scene with its view, as the build hands them over. @internal */
export interface Game {
  readonly scene: Scene;
  readonly view: ViewDefinition;
  /** The fingerprint of the scene's source. */
  readonly source: string;
  /** The address that its imported files are relative to. */
  readonly base: string;
  /** Names its database. Hosts such as itch.io give many people's games one origin, and so one storage. */
  readonly project: string;
}
