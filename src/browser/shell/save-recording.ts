import { InputError } from '../../errors';
import { packRecording } from '../../state/recording';
import { download } from '../storage/download';
import type { ActiveRun } from './active-run';
import type { Game } from './game';
import type { Platform } from './platform';

/** Hands the player the run so far as a file. */
export function saveRecording({ run, game, platform }: { run: ActiveRun; game: Game; platform: Platform }): void {
  const session = run.session.peek();
  if (session?.peer) throw new InputError('In co-op it is the server that keeps the recording.');
  if (!session) return;
  const { timeline } = session;
  const name = `${game.scene.name}-${timeline.runtime.world.seed}-${timeline.end}.nlrec`;
  download(name, packRecording(timeline, game.source));
  platform.notices.show(`The recording is saved as ${name}. Drop it on this page to play it.`);
}
