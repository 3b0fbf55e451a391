import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/cli/project/project';
import { DevServer } from '../../src/cli/serve/dev-server';
import { executablePath, launchChromium, NO_CHROMIUM } from './chromium.mjs';

export async function ready(page: Page) {
  await page.waitForFunction(() => window.nightloop || document.querySelector('.nl-fault, body > pre'), undefined, {
    polling: 50,
  });
}

export const step = (page: Page, ticks = 1) => page.evaluate((count) => window.nightloop?.step(count), ticks);

export interface Site {
  address: string;
  /** Opens a path in a fresh profile and waits for the game, if it has one. A test fails if its pages log an error. */
  open(
    path: string,
    options?: BrowserContextOptions & { before?: (page: Page) => unknown; game?: boolean },
  ): Promise<Page>;
  /** What pages have thrown or logged as errors. A test that expects some takes them out. */
  errors: string[];
}

/** A suite with a dev server on loopback and a Chromium. Without a browser it skips, or under CI fails. */
export function describeInBrowser(
  name: string,
  suite: (site: Site) => void,
  { root = () => PACKAGE_ROOT, watch = false } = {},
) {
  if (!executablePath) {
    const missing = `${name}: ${NO_CHROMIUM}`;
    if (process.env.CI) test(name, () => expect.fail(missing));
    else {
      process.stderr.write(`SKIPPED ${missing}\n`);
      test.skip(missing, () => undefined);
    }
    return;
  }
  describe(name, () => {
    let server: DevServer;
    let browser: Browser;
    const site: Site = {
      address: '',
      errors: [],
      async open(path, { before, game = true, ...options } = {}) {
        const page = await (await browser.newContext({ viewport: { width: 480, height: 270 }, ...options })).newPage();
        page.setDefaultTimeout(180_000);
        page.on('pageerror', (error) => site.errors.push(error.stack ?? error.message));
        page.on('console', (message) => message.type() === 'error' && site.errors.push(message.text()));
        await before?.(page);
        await page.goto(new URL(path, site.address).href);
        if (game) await ready(page);
        return page;
      },
    };
    beforeAll(async () => {
      server = new DevServer(root());
      [site.address, browser] = await Promise.all([server.listen(0, '127.0.0.1'), launchChromium()]);
      if (watch) server.watch();
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(site.errors.splice(0)).toEqual([]);
    });
    afterAll(() => Promise.all([browser.close(), server.close()]));
    suite(site);
  });
}
