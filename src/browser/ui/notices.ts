import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  readonly offer?: { readonly label: string; act(): void };
}

const SHOWN_MS = 8000;
const MOST_SHOWN = 3;

/** Short messages over whatever is on screen. One with an offer stays until it is answered. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  show(text: string, offer?: Notice['offer']): Notice {
    const notice = { text, offer };
    this.shown.value = [...this.shown.peek().filter((each) => each.text !== text), notice].slice(-MOST_SHOWN);
    if (!offer) setTimeout(() => this.dismiss(notice), SHOWN_MS);
    return notice;
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((each) => each !== notice);
  }
}
