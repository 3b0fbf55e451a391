// Rewrites icons.json from @iconify-json/game-icons, so that the game bundles only the icons it shows.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const WANTED = {
  pie: 'pie-slice',
  brolly: 'umbrella',
  slapstick: 'slap',
  knives: 'thrown-daggers',
  cannonball: 'human-cannonball',
  straightFace: 'moai',
  seltzer: 'spray',
  mirror: 'mirror-mirror',
  hotFoot: 'match-head',
  gas: 'bottle-vapors',
  coldCream: 'covered-jar',
  grin: 'sharp-smile',
  strike: 'toy-mallet',
  block: 'shield',
  laughter: 'lips',
  flame: 'flame',
  brush: 'paint-brush',
};

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
const pathOf = (name) => [...icons[name].body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path).join('');
const paths = Object.fromEntries(Object.entries(WANTED).map(([key, name]) => [key, pathOf(name)]));
writeFileSync(new URL('icons.json', import.meta.url), `${JSON.stringify(paths, null, 2)}\n`);
