import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ELSEWHERE = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const candidates = process.env.CHROMIUM ? [process.env.CHROMIUM] : [...onPath, ...ELSEWHERE];

/** The address bar's pages cost each new profile a second. The rest are from Playwright's list, which this replaces. */
const FEATURES_OFF = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  'AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay',
  'MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch',
];
/** WebGL is emulated. Everything else is quicker drawn plainly than through that emulator. */
const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-gpu-compositing',
  '--disable-accelerated-2d-canvas',
  '--disable-quic',
  `--disable-features=${FEATURES_OFF}`,
];

export const executablePath = candidates.find(existsSync);
export const NO_CHROMIUM = 'no Chromium or Chrome was found; install one, or set CHROMIUM to its path';

export function launchChromium() {
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Gives `work` a browser, and the address of a project's built site on loopback. */
export async function withBuiltSite(work, cwd = '.') {
  const browser = await launchChromium();
  const server = spawn(process.execPath, [resolve('bin/nightloop.mjs'), 'play', '--port', '0'], { cwd });
  try {
    await work(browser, await new Promise((done) => server.stdout.on('data', (data) => done(/http\S+/.exec(data)[0]))));
  } finally {
    server.kill();
    await browser.close();
  }
}
