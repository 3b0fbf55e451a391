import type { VNode } from 'preact';
import type { Shell } from '../shell/shell';
import { QUALITIES, type Settings } from '../storage/settings';
import { Button, Choice, Menu } from './widgets';

type KeysOf<Value> = { [K in keyof Settings]: Settings[K] extends Value ? K : never }[keyof Settings];

const ON_OFF = [
  [true, 'On'],
  [false, 'Off'],
] as const;

export function SettingsMenu({ shell }: { shell: Shell }): VNode {
  const { profile, actions } = shell.platform;
  const settings = profile.settings.value;
  const slider = (key: KeysOf<number>, label: string, min: number, max: number, step = 0.05): VNode => (
    <label class="nl-row">
      <span>{label}</span>
      <input
        type="range"
        {...{ min, max, step }}
        value={settings[key]}
        onInput={({ currentTarget }) => profile.change({ [key]: currentTarget.valueAsNumber })}
      />
      <span class="nl-amount">{max > 10 ? `${settings[key]}°` : `${Math.round(settings[key] * 100)}%`}</span>
    </label>
  );
  const toggle = (key: KeysOf<boolean>, label: string): VNode => (
    <Choice
      label={label}
      choices={ON_OFF}
      value={settings[key]}
      onChoose={(value) => profile.change({ [key]: value })}
    />
  );
  return (
    <Menu name="settings" label="Settings">
      <h1>Settings</h1>
      <div class="nl-columns">
        <div>
          <h2>Sound</h2>
          {slider('masterVolume', 'Volume', 0, 1)}
          {slider('musicVolume', 'Music', 0, 1)}
          {slider('effectsVolume', 'Effects', 0, 1)}
          {toggle('captions', 'Captions')}
          <h2>Picture</h2>
          {slider('brightness', 'Brightness', 0.5, 2)}
          <Choice
            label="Quality"
            choices={QUALITIES.map((name) => [name, name] as const)}
            value={settings.quality}
            onChoose={(quality) => profile.change({ quality })}
          />
        </div>
        <div>
          <h2>Comfort</h2>
          {slider('motion', 'Camera motion', 0, 1)}
          {toggle('flashing', 'Flashing')}
          {toggle('holdToMash', 'Hold, not mash')}
          {actions.lookAction && (
            <>
              <h2>Looking</h2>
              {slider('sensitivity', 'Sensitivity', 0.2, 3, 0.1)}
              {slider('fieldOfView', 'Field of view', 50, 100, 5)}
              {toggle('invertLook', 'Invert')}
            </>
          )}
        </div>
      </div>
      <Button onClick={() => shell.screens.closeMenu()}>Back</Button>
    </Menu>
  );
}
