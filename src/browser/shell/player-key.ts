import { secret } from '../../net/protocol';

const BROWSER_KEY = 'nightloop-player';
const tabKeyName = (code: string): string => `nightloop-seat/${code}`;
/** For a page that may store nothing. */
const pageKey = secret();

/** The secret that names this player to a room. It is the browser's, so a link opened again finds the same seat. */
export function playerKey(code: string): string {
  try {
    if (!localStorage.getItem(BROWSER_KEY)) localStorage.setItem(BROWSER_KEY, pageKey);
    return sessionStorage.getItem(tabKeyName(code)) ?? localStorage.getItem(BROWSER_KEY) ?? pageKey;
  } catch {
    return pageKey;
  }
}

/** Makes this tab a player of its own in a room, beside the browser's other tabs. */
export function becomeAnotherPlayer(code: string): void {
  sessionStorage.setItem(tabKeyName(code), secret());
}
