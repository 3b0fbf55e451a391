import { workerData } from 'node:worker_threads';
import { importCode } from '../project/import-code';
import { serveInNode } from './serve';

process.setSourceMapsEnabled(true);
await serveInNode((await importCode(workerData.name, workerData.code)).default);
