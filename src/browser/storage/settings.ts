import * as v from 'valibot';

const amount = (min: number, max: number, initial: number): v.GenericSchema<unknown, number> =>
  v.fallback(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), initial);
const flag = (initial: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), initial);

export const QUALITIES = ['low', 'medium', 'high'] as const;

/** Shared by every game on a site. A value that is missing or out of range takes its default. */
const SettingsSchema = v.object({
  masterVolume: amount(0, 1, 0.8),
  musicVolume: amount(0, 1, 0.8),
  effectsVolume: amount(0, 1, 1),
  sensitivity: amount(0.2, 3, 1),
  invertLook: flag(false),
  /** Vertical, in degrees, for first-person views. */
  fieldOfView: amount(50, 100, 70),
  brightness: amount(0.5, 2, 1),
  quality: v.fallback(v.picklist(QUALITIES), 'medium'),
  captions: flag(false),
  /** Scales every effect that moves the camera. */
  motion: amount(0, 1, globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ? 0 : 1),
  flashing: flag(true),
  holdToMash: flag(false),
  /** Changed bindings only, by `scene/action` or `scene/action.direction`. */
  bindings: v.fallback(v.record(v.string(), v.array(v.string())), () => ({})),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export const settingsFrom = (stored: object): Settings => v.parse(SettingsSchema, stored);
