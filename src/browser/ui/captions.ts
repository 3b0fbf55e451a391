import { signal } from '@preact/signals';

export interface Caption {
  readonly text: string;
  /** Clockwise from straight ahead, in radians. */
  readonly bearing: number | undefined;
}

const SHOWN_MS = 2500;
const MOST_SHOWN = 4;

export class Captions {
  readonly shown = signal<readonly Caption[]>([]);

  constructor(private readonly wanted: () => boolean) {}

  show(text: string, bearing: number | undefined): void {
    if (!this.wanted()) return;
    const caption = { text, bearing };
    const shown = this.shown.peek();
    const repeated = shown.some((each) => each.text === text);
    this.shown.value = repeated
      ? shown.map((each) => (each.text === text ? caption : each))
      : [...shown, caption].slice(-MOST_SHOWN);
    setTimeout(() => {
      this.shown.value = this.shown.peek().filter((each) => each !== caption);
    }, SHOWN_MS);
  }
}
