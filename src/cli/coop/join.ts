import { InputError } from '../../errors';
import { FrameClock } from '../../loop/frame-clock';
import type { OptionValues } from '../../loop/options';
import { findBot } from '../../loop/runtime';
import type { Metrics } from '../../loop/scene';
import type { ReadWorld } from '../../loop/world';
import { createRandom } from '../../math/random';
import { Peer } from '../../net/peer';
import { COOP, secret } from '../../net/protocol';
import type { LoadedScene } from '../project/load-scene';

export interface JoinSettings {
  readonly link: string;
  readonly players: number;
  readonly ticks: number;
  readonly bot: string | undefined;
  readonly seed: number | undefined;
  readonly options: OptionValues;
}

export interface Joined {
  readonly world: ReadWorld;
  /** Of this peer's copy, which holds only what is shared. */
  readonly hash: string;
  readonly metrics: Metrics;
}

const POLL_MS = 4;
/** Long enough for a proxy's hiccup, and short enough that a wrong link fails soon. */
const FIRST_TRY_SECONDS = 4;

/** Plays a bot as a real client, in real time. It opens the link's room if need be, and starts it once enough are there. */
export function playJoined(
  { scene, source }: LoadedScene,
  { link, players, ticks, bot, seed, options }: JoinSettings,
): Promise<Joined> {
  const url = URL.canParse(link) ? new URL(link) : undefined;
  const code = url?.searchParams.get('room');
  if (!url || !code || !url.protocol.startsWith('http'))
    throw new InputError(`--join takes a room's link, such as http://127.0.0.1:5173/${scene.name}/?room=CODE`);
  if (players > (scene.maxPlayers ?? 1))
    throw new InputError(`--players is at most ${scene.maxPlayers ?? 1} in ${scene.name}.`);

  return new Promise((resolve, reject) => {
    const clock = new FrameClock();
    let mostPlayers = 0;
    let think: ((player: number) => void) | undefined;
    let played = 0;
    let timer: NodeJS.Timeout | undefined;
    const fail = (error: unknown): void => {
      clearInterval(timer);
      void peer.leave();
      reject(error);
    };
    const isOver = (): boolean => peer.replica?.runtime.world.outcome !== 'running' || played >= ticks;
    const play = (): void => {
      for (let due = clock.ticksDue(performance.now()); due > 0 && peer.replica && !isOver(); due--, played++) {
        think?.(peer.replica.player);
        peer.tick();
      }
      if (!peer.replica || !isOver()) return;
      const { runtime, corrections } = peer.replica;
      const metrics = {
        players: mostPlayers,
        kbPerSecond: peer.kbPerSecond,
        roundTripMs: peer.roundTripMs,
        corrections: corrections.count,
        largestCorrection: corrections.largestMetres,
      };
      clearInterval(timer);
      void peer.leave();
      resolve({ world: runtime.world, hash: runtime.hash(), metrics });
    };
    const request = { scene: scene.name, source, code, key: secret(), name: bot ?? '', open: { seed, options } };
    const peer: Peer = new Peer(
      url.origin,
      scene,
      request,
      {
        lobby({ phase, players: seated }) {
          mostPlayers = Math.max(mostPlayers, seated.length);
          const ready = seated.filter(({ connected }) => connected).length >= players;
          if (phase !== 'playing' && !timer && ready) peer.start();
        },
        missedEnd() {
          if (peer.lobby?.savedTick === undefined) fail(new InputError('The run ended while this bot was cut off.'));
          else peer.start();
        },
        notice: (text) => fail(new InputError(text)),
        run({ runtime, slot, lagTicks }) {
          const { world } = runtime;
          const seat = {
            world,
            slot,
            lagTicks,
            controls: runtime.controls(slot),
            random: createRandom(world.seed, `bot ${slot}`),
            cmd: peer.cmd.bind(peer),
          };
          think = bot === undefined ? undefined : findBot(scene, bot)(seat);
          timer ??= setInterval(() => Promise.resolve().then(play).catch(fail), POLL_MS);
        },
        closed: (reason) => fail(new InputError(reason)),
      },
      COOP.graceSeconds,
    );
    peer.join(FIRST_TRY_SECONDS).catch(fail);
  });
}
