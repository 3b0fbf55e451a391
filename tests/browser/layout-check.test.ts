import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser';
import { layoutFaults } from '../support/layout.mjs';

const BUTTON = '<button style="width:60px;height:44px">Go</button>';
const TALL = `<div style="height:900px"></div>${BUTTON}`;
const CASES: [html: string, fault?: RegExp][] = [
  [`<p>Fine</p>${BUTTON}`],
  [`<div style="position:fixed;inset:0;overflow:auto">${TALL}</div>`],
  [`<div style="position:fixed;inset:0;overflow:hidden">${TALL}</div>`, /out of reach: button/],
  ['<p style="font-size:11px">Small</p>', /text of 11.0 px/],
  ['<div style="transform:scale(0.5)"><p>Shrunk</p></div>', /text of 8.0 px/],
  ['<button style="width:60px;height:18px">Go</button>', /target of 60×18 px/],
  [`${BUTTON}<div style="position:fixed;inset:0"></div>`, /covered: button/],
  [`${BUTTON}<div style="position:fixed;top:20px;pointer-events:none">Narration</div>`, /overlap: div/],
  ['<p>Under</p><div style="position:fixed;inset:0;background:#000d;pointer-events:none"></div>', /covered: p/],
];

describeInBrowser('the layout check', (site) => {
  test('passes a sound page and names each kind of fault', async () => {
    const page = await site.open('about:blank', { game: false });
    for (const [html, fault] of CASES) {
      await page.setContent(html);
      expect((await layoutFaults(page)).join('\n'), html).toMatch(fault ?? /^$/);
    }
  });
});
