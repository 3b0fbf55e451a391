import { mix, patter, type Sound, sine, thud } from 'nightloop/browser';
import { bubbles, chime, crackle, growl, heartbeat, rush, seethe } from './instruments';

const placed = { reach: 34, echo: 0.25 } as const;
const inTune = { detune: 0, echo: 0.4 } as const;

// biome-ignore format: a table reads best as rows
export const EFFECTS = {
  discharge: { seconds: 0.45, variants: 4, volume: 0.5, echo: 0.25, make: mix(crackle(0.1), thud([190, 55], 0.08)) },
  fizzle: { seconds: 0.15, variants: 2, volume: 0.2, make: crackle(0.02) },
  chain: { ...inTune, seconds: 0.9, volume: 0.26, detune: 0.004, make: chime([74, 77, 81, 86], 0.04, 0.16) },
  dash: { seconds: 0.35, variants: 3, volume: 0.35, make: mix(rush(500, 4200, 0.04, 0.07), thud([160, 420], 0.05)) },
  bead: { ...inTune, seconds: 0.4, volume: 0.2, detune: 0.004, make: chime([86], 0.01, 0.08) },
  pop: { ...placed, seconds: 0.35, variants: 5, volume: 0.34, detune: 0.15, make: bubbles(5, 0.16, 320) },
  wound: { ...placed, seconds: 0.3, variants: 3, volume: 0.35, make: mix(thud([260, 90], 0.06), rush(1400, 300, 0.004, 0.06, 4)) },
  burst: { ...placed, seconds: 1.1, variants: 3, volume: 0.65, make: mix(thud([150, 38], 0.25), rush(1800, 160, 0.004, 0.2), bubbles(12, 0.7, 170)) },
  clang: { ...placed, seconds: 0.35, volume: 0.25, detune: 0.08, caption: 'A shell turns the arc', make: chime([91, 92.4], 0.004, 0.05) },
  peroxide: { ...placed, seconds: 1, variants: 3, volume: 0.6, caption: 'Peroxide bursts', make: mix(thud([220, 42], 0.2), rush(6000, 700, 0.002, 0.16, 0.7), chime([98, 103], 0.05, 0.08)) },
  hurt: { seconds: 0.6, variants: 3, volume: 0.65, make: mix(thud([330, 60], 0.12), rush(5200, 2400, 0.005, 0.13), bubbles(5, 0.3, 260)) },
  drip: { ...placed, seconds: 0.5, variants: 3, volume: 0.4, echo: 0.5, detune: 0.1, caption: 'A drip lands', make: mix(bubbles(3, 0.2, 620), rush(3000, 1500, 0.002, 0.025)) },
  swell: { ...placed, seconds: 0.85, variants: 2, volume: 0.3, caption: 'A spitter swells', make: mix(growl(150, 420, 0.85), bubbles(9, 0.7, 300)) },
  spit: { ...placed, seconds: 0.25, variants: 2, volume: 0.35, make: mix(rush(700, 2600, 0.005, 0.05, 3), thud([420, 160], 0.03)) },
  snarl: { ...placed, seconds: 1, variants: 2, volume: 0.55, caption: 'A cyst winds up', make: growl(48, 110, 1) },
  bud: { ...placed, seconds: 0.7, variants: 3, volume: 0.14, make: bubbles(8, 0.5, 130) },
  reseal: { seconds: 1.3, volume: 0.6, echo: 0.4, caption: 'The clog puts out new roots', make: mix(growl(150, 55, 1.3), thud([170, 40], 0.25), bubbles(16, 1, 140)) },
  beat: { seconds: 0.7, volume: 0.42, echo: 0.3, caption: 'The heart beats', make: heartbeat },
  roar: { seconds: 2, volume: 0.7, echo: 0.5, caption: 'The heart roars', make: mix(growl(120, 36, 2), thud([140, 30], 0.5), rush(2400, 120, 0.01, 0.5)) },
  lowCharge: { ...inTune, seconds: 0.5, volume: 0.2, caption: 'Charge is low', make: chime([69, 62], 0.1, 0.08) },
  highWetness: { ...inTune, seconds: 1.4, volume: 0.5, caption: 'Nearly quenched', make: chime([81, 75, 81, 75], 0.2, 0.16) },
  husk: { ...inTune, seconds: 2.6, volume: 0.4, caption: 'A husk wakes', make: chime([81, 77, 74, 69, 76], 0.2, 0.55) },
  gift: { ...inTune, seconds: 1.5, volume: 0.42, make: chime([74, 81, 86, 89, 93], 0.06, 0.35) },
  open: { ...inTune, seconds: 2, volume: 0.45, caption: 'The riser gives way', make: chime([62, 69, 74, 78, 81], 0.08, 0.5) },
  rise: { ...inTune, seconds: 1.5, volume: 0.45, make: mix(rush(200, 5000, 0.8, 0.2), chime([62, 65, 69, 74, 77, 81, 86], 0.13, 0.18)) },
  quenched: { ...inTune, seconds: 3, volume: 0.55, make: mix(rush(6000, 900, 0.02, 0.6), chime([69, 65, 62, 56, 50], 0.3, 0.5)) },
  distilled: { ...inTune, seconds: 4.5, volume: 0.6, make: chime([50, 62, 66, 69, 74, 78, 81, 86, 90], 0.16, 1) },
  simmer: { seconds: 5, rate: 16_000, loop: true, volume: 0.1, echo: 0.5, make: mix(bubbles(44, 5, 160), seethe(150, 0.7, () => 1.5)) },
  skitter: { seconds: 2, loop: true, volume: 0.3, reach: 14, caption: 'Crawlers skitter', make: patter(96, 2900, 0.0002, 5) },
  sizzle: { seconds: 1.5, loop: true, volume: 0.22, caption: 'Water hisses on you', make: seethe(4600, 1.2, (t) => 0.6 + 0.4 * sine(14, t)) },
  steam: { seconds: 1.5, rate: 16_000, loop: true, volume: 0.25, caption: 'A vent dries you', make: seethe(900, 1.4, () => 1) },
  draught: { seconds: 1, rate: 16_000, loop: true, volume: 0.12, make: () => (t) => sine(220, t) + sine(331, t) * 0.6 + sine(442, t) * 0.3 },
} as const satisfies Record<string, Sound>;
