import type { Server } from 'node:http';
import { join, resolve } from 'node:path';
import { InputError, messageOf } from '../../errors';
import type { Answer } from '../../net/server/server';
import { packRecording } from '../../state/recording';
import type { Timeline } from '../../state/timeline';
import { type LoadedScene, loadScene } from '../project/load-scene';
import { scenesIn } from '../project/project';
import { writeWhole } from '../terminal/files';

export interface CoopFlags {
  readonly rooms: number;
  readonly redis?: string;
  readonly publicAddress: string;
  readonly roomFolder: string;
  readonly recordings?: string;
}

/** Serves co-op for a project's scenes. `edition` changes when their source may have. */
export async function startCoop(http: Server, root: string, flags: CoopFlags, edition: () => number): Promise<Answer> {
  const { serveCoop } = await import('../../net/server/server');
  const loaded = new Map<string, { edition: number; scene: Promise<LoadedScene> }>();
  const load = (name: string): Promise<LoadedScene> => {
    const known = loaded.get(name);
    if (known?.edition === edition()) return known.scene;
    const files = scenesIn(root).find((each) => each.name === name);
    if (!files) throw new InputError('This server has no such game.');
    const scene = loadScene(files).catch((error) => {
      console.error(messageOf(error));
      throw new InputError("The game does not load on the server. The server's log says why.");
    });
    loaded.set(name, { edition: edition(), scene });
    return scene;
  };
  const record = (timeline: Timeline, source: string): void => {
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
    record,
    folder: resolve(flags.roomFolder),
    mostRooms: flags.rooms,
    redis: flags.redis,
    publicAddress: flags.publicAddress,
  });
}
