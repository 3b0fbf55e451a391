import { signal } from '@preact/signals';
import { AudioPlayer } from '../audio/audio';
import { ActionMap } from '../devices/action-map';
import { RenderKit } from '../render/kit';
import { ProfileStore } from '../storage/profile-store';
import { Vault } from '../storage/vault';
import { Captions } from '../ui/captions';
import { Notices } from '../ui/notices';
import type { Screen } from '../view/api';

/** What a page has once, whatever run or view is in it. */
export class Platform {
  readonly screen = signal<Screen>('loading');
  readonly notices = new Notices();
  readonly vault: Vault;
  readonly profile: ProfileStore;
  readonly captions = new Captions(() => this.profile.settings.peek().captions);
  readonly audio = new AudioPlayer((text, bearing) => this.captions.show(text, bearing));
  readonly actions: ActionMap;
  readonly kit: RenderKit;

  constructor(canvas: HTMLCanvasElement, project: string) {
    this.vault = new Vault(project);
    this.profile = new ProfileStore(this.vault, this.notices);
    this.actions = new ActionMap(this.profile.settings);
    this.kit = new RenderKit(canvas);
  }
}
