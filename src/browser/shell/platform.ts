import { signal } from '@preact/signals';
import { AudioPlayer } from '../audio/audio';
import { ActionMap } from '../devices/action-map';
import { RenderKit } from '../render/kit';
import { Database } from '../storage/database';
import { ProfileStore } from '../storage/profile-store';
import { Captions } from '../ui/captions';
import { Notices } from '../ui/notices';
import type { Screen } from '../view/api';

/** What a page has once, whatever run or view is in it. */
export class Platform {
  readonly screen = signal<Screen>('loading');
  readonly notices = new Notices();
  readonly database: Database;
  readonly profile: ProfileStore;
  readonly captions = new Captions(() => this.profile.settings.peek().captions);
  readonly audio = new AudioPlayer((text, bearing) => this.captions.show(text, bearing));
  readonly actions: ActionMap;
  readonly kit: RenderKit;

  constructor(canvas: HTMLCanvasElement, project: string) {
    this.database = new Database(project);
    this.profile = new ProfileStore(this.database, this.notices);
    this.actions = new ActionMap(this.profile.settings);
    this.kit = new RenderKit(canvas);
  }
}
