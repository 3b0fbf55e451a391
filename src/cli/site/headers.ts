/** These let a page share memory with workers, and give it a clock of 5 µs in place of 100. Games work without them. */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
} as const;

const headers = Object.entries(ISOLATION_HEADERS);

/** What asks for them on Netlify and Cloudflare Pages, on Vercel, and on Apache. */
export const HEADER_FILES: Readonly<Record<string, string>> = {
  _headers: `/*\n${headers.map(([key, value]) => `  ${key}: ${value}\n`).join('')}`,
  'vercel.json': `${JSON.stringify({ headers: [{ source: '/(.*)', headers: headers.map(([key, value]) => ({ key, value })) }] }, undefined, 2)}\n`,
  '.htaccess': `<IfModule mod_headers.c>\n${headers.map(([key, value]) => `  Header set ${key} "${value}"\n`).join('')}</IfModule>\n`,
};
