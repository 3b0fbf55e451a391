import type { Server } from 'node:http';
import { join } from 'node:path';
import { InputError, messageOf } from '../../errors';
import type { Answer } from '../../net/server';
import { packRecording } from '../../state/recording';
import type { Timeline } from '../../state/timeline';
import { type LoadedScene, loadScene } from '../project/load-scene';
import { scenesIn } from '../project/project';
import { writeWhole } from '../terminal/files';

export interface CoopFlags {
  readonly rooms: number;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly recordings?: string;
}

/** Serves co-op for a project's scenes. `edition` changes when their source may have. */
export async function startCoop(
  http: Server,
  root: string,
  flags: CoopFlags,
  edition: () => number = () => 0,
): Promise<Answer> {
  const { serveCoop } = await import('../../net/server');
  const loaded = new Map<string, { edition: number; scene: Promise<LoadedScene> }>();
  const load = (name: string): Promise<LoadedScene> => {
    const known = loaded.get(name);
    if (known?.edition === edition()) return known.scene;
    const files = scenesIn(root).find((each) => each.name === name);
    if (!files) throw new InputError('This server has no such game.');
    const scene = loadScene(files);
    loaded.set(name, { edition: edition(), scene });
    return scene;
  };
  const keep = (timeline: Timeline, source: string): void => {
    const { scene, world } = timeline.runtime.simulation;
    try {
      if (flags.recordings)
        writeWhole(
          join(flags.recordings, `${scene.name}-${world.seed}-${Date.now()}.nlrec`),
          packRecording(timeline, source),
        );
    } catch (error) {
      console.error(messageOf(error));
    }
  };
  return serveCoop(http, {
    load,
    keep,
    mostRooms: flags.rooms,
    redis: flags.redis,
    publicAddress: flags.publicAddress,
  });
}
