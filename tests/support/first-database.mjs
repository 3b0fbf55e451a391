import { readFileSync } from 'node:fs';

const bytesOf = (base64) => base64 && new Uint8Array(Buffer.from(base64, 'base64'));

/** Every entry of a database that the first release wrote in Chromium, as each game was played and saved. */
export const FIRST_DATABASE = Object.entries(JSON.parse(readFileSync('tests/fixtures/database-1.json', 'utf8'))).map(
  ([key, { revision, current, previous }]) => [
    key,
    { revision, current: bytesOf(current), previous: bytesOf(previous) },
  ],
);

/** By game, the seed and the tick of each run in it, the latest first. */
export const FIRST_RUNS = {
  greasepaint: [[3, 968]],
  ketyl: [[2, 1680]],
  horde: [[4, 60]],
  house: [
    [6, 30],
    [5, 30],
  ],
};

/** Gives a page's origin that database. */
export function writeFirstDatabase(page) {
  return page.evaluate(async (entries) => {
    const opening = indexedDB.open('nightloop', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    await new Promise((done) => opening.addEventListener('success', done));
    const transaction = opening.result.transaction('files', 'readwrite');
    for (const [key, entry] of entries) transaction.objectStore('files').put(entry, key);
    await new Promise((done) => transaction.addEventListener('complete', done));
    opening.result.close();
  }, FIRST_DATABASE);
}
