import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../errors';
import type { SceneFiles } from '../project/project';
import { readJson } from '../terminal/files';
import { escaped } from './html';

const CoverSchema = v.object({
  title: v.string(),
  tagline: v.optional(v.string(), ''),
  listed: v.optional(v.boolean(), true),
});

/** What the launcher shows of a game: `view/cover.json`, and `view/cover.jpg` if there is one. */
export interface Cover extends v.InferOutput<typeof CoverSchema> {
  readonly name: string;
  readonly picture: string | undefined;
}

export function coverOf({ name, folder }: SceneFiles): Cover {
  const [text, picture] = ['cover.json', 'cover.jpg'].map((file) => join(folder, 'view', file));
  const result = v.safeParse(CoverSchema, existsSync(text) ? readJson(text) : { title: name });
  if (!result.success) throw new InputError(`${text} needs a "title", and may have a "tagline" and "listed".`);
  return { ...result.output, name, picture: existsSync(picture) ? picture : undefined };
}

const ICON = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M10 1a7 7 0 1 0 5 10A6 6 0 0 1 10 1" fill="#f0b45a"/></svg>')}`;

function page(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escaped(title)}</title><link rel="icon" href="${ICON}"><style>:where(html){background:#08090d;color:#e9e6df}</style>${head}</head>
<body>${body}</body></html>`;
}

export function gamePage(title: string, stylesheet: string, scripts: string): string {
  return page(
    title,
    `<link rel="stylesheet" data-game href="${stylesheet}">${scripts}`,
    '<noscript>This game needs JavaScript.</noscript>',
  );
}

/** A script that reloads its page when the dev server has news. */
export const reloadOnNews = (events: string): string =>
  `new WebSocket(new URL('${events}', location.href.replace('http', 'ws'))).onmessage = () => location.reload();`;

/** For a game that has never built. It tries again whenever the dev server has news. */
export function brokenPage(problem: string, events: string): string {
  return page('Build failed', `<script>${reloadOnNews(events)}</script>`, `<pre>${escaped(problem)}</pre>`);
}

const LAUNCHER_STYLE = `body{max-width:1180px;margin:0 auto;padding:clamp(16px,4vw,48px);font:16px/1.45 system-ui,sans-serif}
h1{margin:0;font:400 clamp(2.2rem,6vw,3.4rem)/1 Georgia,serif}header p{margin:.6rem 0 1.8rem;color:#aeaba3}kbd{color:#f0b45a;font:inherit}
nav{display:grid;gap:20px;grid-template-columns:repeat(auto-fit,minmax(min(100%,420px),1fr))}
a{position:relative;display:grid;align-content:end;aspect-ratio:16/9;overflow:hidden;border-radius:10px;background:#171a24;color:inherit;text-decoration:none;outline:1px solid #fff2}
a:hover,a:focus-visible{outline:2px solid #f0b45a}img{position:absolute;width:100%;height:100%;object-fit:cover;transition:scale .4s}a:hover img{scale:1.03}
a div{position:relative;padding:3rem 1.2rem 1rem;background:linear-gradient(transparent,#000e 60%)}h2{margin:0;font:400 1.6rem Georgia,serif}a p{margin:.15rem 0 0;color:#cfccc4}`;

/** Needs no script. It links to files by relative paths, so it works under any sub-path, on a host that gives no folder an index. */
export function launcherPage(covers: readonly Cover[]): string {
  const cards = covers
    .filter(({ listed }) => listed)
    .map(
      ({ name, title, tagline, picture }) =>
        `<a href="${name}/index.html">${picture ? `<img src="${name}/cover.jpg" alt="">` : ''}<div><h2>${escaped(title)}</h2><p>${escaped(tagline)}</p></div></a>`,
    );
  const header =
    '<header><h1>Nightloop</h1><p>Choose a game. In any of them, <kbd>F3</kbd> opens the profiler and the timeline.</p></header>';
  return page('Nightloop', `<style>${LAUNCHER_STYLE}</style>`, `${header}<main><nav>${cards.join('\n')}</nav></main>`);
}
