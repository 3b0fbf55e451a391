import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { REFERENCE_FOLDER, referencePages } from './reference.mjs';

const pages = await referencePages();
rmSync(REFERENCE_FOLDER, { recursive: true, force: true });
mkdirSync(REFERENCE_FOLDER);
for (const [path, text] of Object.entries(pages)) writeFileSync(path, text);
