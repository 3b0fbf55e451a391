import { step } from './browser';
import { PHONE, phoneFaults } from './layout.mjs';

/** Gathers faults by screen. With PICTURES set to a folder, it leaves a picture of each screen at each size there. */
export function inspector(page, game) {
  const faults = [];
  const folder = process.env.PICTURES;
  const inspect = async (screen, options = {}) => {
    const atEach = (size) => folder && page.screenshot({ path: `${folder}/${game}-${screen}-${size}.png` });
    faults.push(...(await phoneFaults(page, { atEach, ...options })).map((fault) => `${screen} ${fault}`));
  };
  return { faults, inspect };
}

/** Taps through the screens that the runtime gives a game, on a phone, and returns what is wrong with them. */
export async function sharedScreenFaults(site, game, query = '') {
  const page = await site.open(`/${game}/?paused&render=off${query}`, PHONE);
  const { faults, inspect } = inspector(page, game);
  const tap = (name) => page.getByRole('button', { name }).first().tap();
  const visit = async (name) => {
    if ((await page.getByRole('button', { name }).count()) === 0) return;
    await tap(name);
    await inspect(name.toLowerCase().replace(' ', '-'));
    await tap(/^Back$/);
  };
  await inspect('title');
  for (const name of ['Settings', 'Controls']) await visit(name);
  await page.locator('.nl-title .nl-buttons [data-first]').tap();
  await page.waitForSelector('.nl-play');
  await step(page, 30);
  await tap('Pause');
  await inspect('pause');
  await visit('Files');
  await tap(/^Save$/);
  await tap('Dismiss');
  await tap('Quit to title');
  await page.waitForSelector('.nl-title');
  await inspect('title-saved');
  await visit('Saved runs');
  return faults;
}
