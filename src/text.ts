import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** A text file's content, decoded as a browser would: UTF-8, or the UTF-16 that Windows tools save. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
