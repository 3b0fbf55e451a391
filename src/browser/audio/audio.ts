import { Howl, Howler } from 'howler';
import { hashOf } from '../../ecs/hash';
import { createRandom } from '../../math/random';
import type { Settings } from '../storage/settings';
import { type FileError, fileError } from '../view/file-error';
import { Mixer, type Placement, type Strip } from './mixer';
import { bearingOf, type Ear, place } from './placement';
import type { Loop, Playing, Sound } from './sound';
import { DEFAULT_RATE, synthesise, synthFor, wavOf } from './synth';

const MAX_VOICES = 24;
const DEFAULTS = { volume: 0.5, reach: 20, echo: 0.15, detune: 0.04, channel: 'effects' } as const;
const INAUDIBLE = 0.003;

interface Loaded {
  readonly sound: Sound;
  readonly takes: readonly Howl[];
  lastTake: number;
}

interface Voice {
  readonly loaded: Loaded;
  readonly how: Playing;
  /** Undefined for a loop that waits for the browser to allow sound. */
  live?: { readonly howl: Howl; readonly id: number; readonly strip: Strip | undefined };
  gain: number;
}

function loadHowl(src: string, loop: boolean, format?: string[]): Promise<Howl> {
  return new Promise((resolve, reject) => {
    const howl: Howl = new Howl({
      src: [src],
      format,
      loop,
      pool: MAX_VOICES,
      // A voice starts before it can be placed, and would be heard unplaced if the audio thread ran in between.
      volume: 0,
      onload: () => resolve(howl),
      onloaderror: (_, cause) => reject(new Error(String(cause))),
    });
  });
}

/** No take at all if the files are there but this browser can decode none: that is no reason to stop a game. */
async function loadFirstOf(name: string, urls: readonly string[], base: string, loop: boolean): Promise<Howl[]> {
  if (urls.length === 0) throw new Error(`The sound "${name}" lists no file.`);
  const errors: FileError[] = [];
  for (const url of urls) {
    const { href } = new URL(url, base);
    try {
      return [await loadHowl(href, loop)];
    } catch (cause) {
      errors.push(await fileError('sound', href, cause));
    }
  }
  if (errors.every(({ arrived }) => !arrived)) throw errors[0];
  console.warn(`The sound "${name}" is silent. ${errors.map(({ message }) => message).join(' ')}`);
  return [];
}

async function loadTakes(name: string, sound: Sound, base: string): Promise<Howl[]> {
  const loop = sound.loop ?? false;
  if ('url' in sound) return loadFirstOf(name, [sound.url].flat(), base, loop);
  const takes = Array.from({ length: sound.variants ?? 1 }, (_, variant) => {
    const src = URL.createObjectURL(new Blob([wavOf(synthesise(name, sound, variant), sound.rate ?? DEFAULT_RATE)]));
    return loadHowl(src, loop, ['wav']).finally(() => URL.revokeObjectURL(src));
  });
  return Promise.all(takes);
}

/** Plays a game's sounds: placed, muffled by the plan, and capped so that the loudest are the ones heard. */
export class AudioPlayer {
  mixer: Mixer | undefined;
  ear: Ear = { at: { x: 0, y: 0, z: 0 }, right: { x: 1, y: 0, z: 0 }, plan: undefined };
  readonly shots = new Set<Voice>();
  readonly loops = new Set<Voice>();
  /** The last level's loops, until the next frame. */
  readonly #heldOver = new Set<Voice>();
  readonly #library = new Map<string, Loaded>();

  constructor(private readonly caption: (text: string, bearing: number | undefined) => void) {
    Howler.autoSuspend = false;
  }

  /** Keeps the sounds that have not changed, which spares a hot reload from making them again. */
  async load(
    sounds: Readonly<Record<string, Sound>>,
    base: string,
    progress: (share: number) => Promise<void>,
  ): Promise<void> {
    const entries = Object.entries(sounds);
    for (const [index, [name, sound]] of entries.entries()) {
      const old = this.#library.get(name);
      if (old && fingerprint(old.sound) === fingerprint(sound)) continue;
      this.#library.set(name, { sound, takes: await loadTakes(name, sound, base), lastTake: 0 });
      for (const take of old?.takes ?? []) take.unload();
      await progress((index + 1) / entries.length);
    }
    if (entries.length > 0 && Howler.usingWebAudio) this.mixer ??= new Mixer();
  }

  play(name: string, how: Playing = {}): void {
    const voice: Voice = { loaded: this.#find(name), how, gain: 0 };
    const placement = this.#place(voice);
    if (placement.gain < INAUDIBLE) return;
    this.#caption(voice);
    // Howler would queue it, and everything queued would sound at once on the first click.
    if (!this.#canSound(voice)) return;
    if (this.shots.size >= MAX_VOICES) {
      const quietest = [...this.shots].reduce((least, each) => (each.gain < least.gain ? each : least));
      if (quietest.gain > placement.gain) return;
      this.#stop(quietest);
    }
    this.shots.add(voice);
    this.#start(voice, placement, 1 + (Math.random() * 2 - 1) * (voice.loaded.sound.detune ?? DEFAULTS.detune));
  }

  loop(name: string, how: Playing = {}): Loop {
    const handle: Loop = { volume: 1, rate: 1, ...how, stop: () => this.#stop(voice) };
    const voice: Voice = { loaded: this.#find(name), how: handle, gain: 0 };
    const held = [...this.#heldOver].find(({ loaded }) => loaded === voice.loaded);
    if (held) {
      this.#heldOver.delete(held);
      [voice.live, voice.gain, held.live] = [held.live, held.gain, undefined];
    }
    this.loops.add(voice);
    return handle;
  }

  /** Once a frame. */
  update(): void {
    for (const voice of this.#heldOver) this.#stop(voice);
    for (const voice of this.shots) {
      if (voice.live && !voice.live.howl.playing(voice.live.id)) this.shots.delete(voice);
      else if (voice.how.at) voice.live?.strip?.glide(this.#place(voice));
    }
    for (const voice of this.loops) {
      const wasHeard = voice.gain >= INAUDIBLE;
      const placement = this.#place(voice);
      if (!wasHeard && placement.gain >= INAUDIBLE) this.#caption(voice);
      if (!voice.live && this.#canSound(voice)) this.#start(voice, { ...placement, gain: 0 }, 1);
      if (!voice.live) continue;
      const { howl, id, strip } = voice.live;
      const { rate = 1 } = voice.how;
      strip?.glide(placement);
      if (Math.abs(Number(howl.rate(id)) - rate) > 0.002) howl.rate(rate, id);
    }
  }

  setVolumes(settings: Settings, duck: number): void {
    this.mixer?.setVolumes(settings, duck);
  }

  /** Between levels: sounds ring out, and a loop that the new level asks for goes on from where it was. */
  holdOver(): void {
    for (const voice of this.loops) this.#heldOver.add(voice);
    this.loops.clear();
  }

  stopAll(): void {
    for (const voice of [...this.shots, ...this.loops, ...this.#heldOver]) this.#stop(voice);
  }

  #canSound({ loaded }: Voice): boolean {
    return loaded.takes.length > 0 && this.mixer?.output.context.state === 'running';
  }

  #find(name: string): Loaded {
    const loaded = this.#library.get(name);
    if (!loaded) throw new Error(`The view has no sound "${name}".`);
    return loaded;
  }

  #place(voice: Voice): Placement {
    const { volume = DEFAULTS.volume, reach = DEFAULTS.reach } = voice.loaded.sound;
    const placement = place(this.ear, voice.how.at, reach);
    voice.gain = placement.gain * volume * (voice.how.volume ?? 1) || 0;
    return { ...placement, gain: voice.gain, pan: placement.pan || 0 };
  }

  #caption({ loaded: { sound }, how: { at } }: Voice): void {
    if (sound.caption) this.caption(sound.caption, at && bearingOf(this.ear, at));
  }

  #start(voice: Voice, placement: Placement, detune: number): void {
    const { loaded, how } = voice;
    const { takes, sound } = loaded;
    loaded.lastTake = (loaded.lastTake + 1 + Math.floor(Math.random() * (takes.length - 1))) % takes.length;
    const howl = takes[loaded.lastTake];
    const id = howl.play();
    const strip = this.mixer?.stripOf(howl, id, sound.channel ?? DEFAULTS.channel);
    howl.rate((how.rate ?? 1) * detune, id);
    strip?.start(placement, sound.echo ?? DEFAULTS.echo);
    howl.volume(1, id);
    voice.live = { howl, id, strip };
  }

  #stop(voice: Voice): void {
    voice.live?.howl.stop(voice.live.id);
    this.shots.delete(voice);
    this.loops.delete(voice);
    this.#heldOver.delete(voice);
  }
}

/** A recipe's text misses the helpers and tables that it uses, so a coarse take of it is compared too. */
function fingerprint(sound: Sound): string {
  if (!('make' in sound)) return JSON.stringify(sound);
  const rate = 997;
  const sampleAt = sound.make(synthFor(rate, createRandom(0), 0));
  return hashOf([
    JSON.stringify(sound),
    String(sound.make),
    Float32Array.from({ length: sound.seconds * rate }, (_, index) => sampleAt(index / rate)),
  ]);
}
