import type { RequestListener } from 'node:http';
import express, { type ErrorRequestHandler } from 'express';
import { JOIN_PATH } from '../../net/protocol';
import type { Answer } from '../../net/server/server';
import { isolate } from './http';

/** Express would log a stack for a bad range or path, and send it to the client. */
const refuse: ErrorRequestHandler = ({ status = 500, headers = {}, message }, _request, response, _next) => {
  if (status >= 500) console.error(`A request failed: ${message}`);
  if (response.headersSent) response.destroy();
  else response.set(headers).sendStatus(status);
};

/** Answers for co-op, and with the files that are in a folder at the time of each request. */
export function serveSite(folder: string, join: Answer): RequestListener {
  return express()
    .disable('x-powered-by')
    .use((_request, response, next) => {
      isolate(response);
      next();
    })
    .all(JOIN_PATH, join)
    .use(express.static(folder))
    .use(refuse);
}
