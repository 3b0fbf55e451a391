import { expect, test } from 'vitest';
import { describeInBrowser, ready } from '../support/browser';
import { serve } from '../support/cli';

describeInBrowser('the built site', (site) => {
  test('shows five pictured games with no script, and the card game fetches nothing of the others', async () => {
    const address = await serve('play');
    const scripts = [];
    const page = await site.open(address, {
      game: false,
      before: (each) =>
        each.on('response', (response) => /\.js$/.test(response.url()) && scripts.push(response.text())),
    });
    const cards = await page
      .locator('nav a')
      .evaluateAll((links) => links.map((link) => [link.pathname, link.querySelector('img').naturalWidth > 0]));
    expect(cards).toEqual(
      ['greasepaint', 'horde', 'house', 'ketyl', 'stand'].map((game) => [`/${game}/index.html`, true]),
    );
    expect([scripts.length, await page.locator('script').count()]).toEqual([0, 0]);

    await page.goto(`${address}greasepaint/?render=off`);
    await ready(page);
    const code = (await Promise.all(scripts)).join('\n');
    const marks = {
      itself: 'GREASEPAINT',
      Rapier: 'rawintegrationparameters',
      Colyseus: 'colyseus',
      monsters: 'The noise table has no',
      house: 'BROODMOTHER',
    };
    expect(Object.keys(marks).filter((name) => code.includes(marks[name]))).toEqual(['itself']);
  });
});
