// The lobby, the decks and the workshop all open on the game that was last chosen in any of them.
import { recall, remember } from '../net/storage';
import type { Rules } from '../protocol';

const KEY = 'rules';

/** What the address asks for, or else the last one chosen. The server may not offer it. */
export function wantedGame(query = location.search): string {
  return new URLSearchParams(query).get('rules') ?? recall(KEY) ?? '';
}

export function rememberGame(rules: Rules): void {
  remember(KEY, rules);
}
