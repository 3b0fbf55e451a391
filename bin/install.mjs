// Lets `npm start` and `npm test` work alone on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// Errors only: on Node 20, the warnings of packages that ask for 22 would bury the address that `npm start` prints.
const INSTALL = 'npm ci --include=dev --loglevel=error --no-audit --no-fund';

if (!existsSync('node_modules/esbuild')) execSync(INSTALL, { stdio: 'inherit' });
