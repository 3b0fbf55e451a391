import { type Howl, Howler } from 'howler';
import { createRandom } from '../../math/random';
import type { Settings } from '../storage/settings';

export interface Placement {
  readonly gain: number;
  readonly pan: number;
  readonly cutoff: number;
}

const ECHO = { seconds: 1.8, decay: 0.4 } as const;
const GLIDE_SECONDS = 0.05;

/** What follows one of howler's gain nodes. Howler pools those, so a strip is set in full for each play. */
export class Strip {
  readonly #filter: BiquadFilterNode;
  readonly #gain: GainNode;
  readonly #panner: StereoPannerNode;
  readonly #send: GainNode;

  constructor(source: AudioNode, channel: AudioNode, echo: AudioNode) {
    const { context } = source;
    this.#filter = new BiquadFilterNode(context, { Q: 0 });
    this.#gain = new GainNode(context);
    this.#panner = new StereoPannerNode(context);
    this.#send = new GainNode(context);
    source.disconnect();
    source.connect(this.#filter).connect(this.#gain).connect(this.#panner).connect(channel);
    this.#gain.connect(this.#send).connect(echo);
  }

  start({ gain, pan, cutoff }: Placement, echo: number): void {
    const now = this.#gain.context.currentTime;
    this.#gain.gain.cancelScheduledValues(0).setValueAtTime(gain, now);
    this.#panner.pan.cancelScheduledValues(0).setValueAtTime(pan, now);
    this.#filter.frequency.cancelScheduledValues(0).setValueAtTime(cutoff, now);
    this.#send.gain.value = echo;
  }

  glide({ gain, pan, cutoff }: Placement): void {
    const now = this.#gain.context.currentTime;
    this.#gain.gain.setTargetAtTime(gain, now, GLIDE_SECONDS);
    this.#panner.pan.setTargetAtTime(pan, now, GLIDE_SECONDS);
    this.#filter.frequency.setTargetAtTime(cutoff, now, GLIDE_SECONDS);
  }
}

function roomResponse(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const response = context.createBuffer(2, Math.round(ECHO.seconds * sampleRate), sampleRate);
  for (const side of [0, 1]) {
    const { between } = createRandom(side, 'echo');
    const samples = response.getChannelData(side);
    for (let index = 0, dulled = 0; index < samples.length; index++) {
      dulled += (between(-1, 1) - dulled) * 0.25;
      samples[index] = dulled * Math.exp(-index / sampleRate / ECHO.decay);
    }
  }
  return response;
}

/** A call or another app stops the context, and howler's own unlocking works only once. */
function resumeAfterInterruptions(context: AudioContext): void {
  const resume = (): void => {
    // Before the first gesture a browser would only warn.
    const allowed = navigator.userActivation?.hasBeenActive !== false;
    if (context.state !== 'running' && allowed && !document.hidden) context.resume().catch(() => undefined);
  };
  // Some browsers let a page resume when it is back in view, and others only in a gesture.
  for (const name of ['visibilitychange', 'focus', 'keydown', 'click', 'touchend'])
    addEventListener(name, resume, true);
}

/** The graph between howler's voices and its master gain. Build it after the first Howl, which may replace the context. */
export class Mixer {
  /** What is heard, for meters and tests. */
  readonly output: AudioNode = Howler.masterGain;
  readonly #channels: Readonly<Record<'effects' | 'music', { dry: GainNode; wet: GainNode }>>;
  readonly #strips = new WeakMap<AudioNode, Strip>();

  constructor() {
    const context = Howler.ctx;
    resumeAfterInterruptions(context);
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 3,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    // The compressor adds make-up gain of its own, which this takes back.
    limiter.connect(new GainNode(context, { gain: 0.75 })).connect(this.output);
    const echo = new ConvolverNode(context, { buffer: roomResponse(context) });
    echo.connect(limiter);
    const channel = (): { dry: GainNode; wet: GainNode } => {
      const [dry, wet] = [new GainNode(context), new GainNode(context)];
      dry.connect(limiter);
      wet.connect(echo);
      return { dry, wet };
    };
    this.#channels = { effects: channel(), music: channel() };
  }

  /** Howler offers no filters, so this reaches for its private node. It is the only place that does. */
  stripOf(howl: Howl, id: number, channel: 'effects' | 'music'): Strip | undefined {
    const node: unknown = Reflect.get(howl, '_soundById').call(howl, id)?._node;
    if (!(node instanceof AudioNode)) return undefined;
    const { dry, wet } = this.#channels[channel];
    const strip = this.#strips.get(node) ?? new Strip(node, dry, wet);
    this.#strips.set(node, strip);
    return strip;
  }

  setVolumes({ masterVolume, effectsVolume, musicVolume }: Settings, duck: number): void {
    Howler.volume(masterVolume);
    for (const node of Object.values(this.#channels.effects)) node.gain.value = effectsVolume * duck;
    for (const node of Object.values(this.#channels.music)) node.gain.value = musicVolume * duck;
  }
}
