import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { describeInBrowser, type Site } from './browser';

export { ready, step } from './browser';

export const HELD = '/yard/?seed=1&paused&render=off';

export const describeInYard = (name: string, suite: (site: Site) => void) =>
  describeInBrowser(name, suite, { root: () => resolve('tests/yard') });

export const tossesOn = async (page: Page) => Number(/\d+/.exec(await page.locator('.tally').innerText())[0]);

export function drop(page: Page, name: string, bytes: Uint8Array) {
  return page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(content)], fileName));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, [...bytes]],
  );
}
