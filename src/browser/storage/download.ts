const REVOKE_AFTER_MS = 60_000;

export function download(name: string, content: Uint8Array<ArrayBuffer> | string | readonly string[]): void {
  const href = URL.createObjectURL(new Blob([content].flat(), { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}
