import { sound } from '../../sound/sound.svelte';
import { BANK, type Key } from '../keys';
import type { Match } from '../match.svelte';
import type { Panel } from '../panels/panel';

interface Shortcut {
  does: string;
  run(match: Match, open: (panel: Panel) => void): void;
}

function pressIfLit({ controls }: Match, key: Key): void {
  if (controls.next.has(key)) controls.press(key);
}

export const SHORTCUTS: Record<string, Shortcut> = {
  e: { does: 'End the turn', run: (match) => match.endTurn() },
  b: { does: 'Bank the selected card', run: (match) => pressIfLit(match, BANK) },
  h: { does: 'Ask for a hint', run: (match) => match.canHint && match.request('hint') },
  u: {
    does: 'Take a move back',
    run: (match) => match.state.table.can_take_back && match.request('take_back'),
  },
  l: { does: 'Show or hide the log', run: (_, open) => open('log') },
  m: { does: 'Mute or unmute', run: () => (sound.muted = !sound.muted) },
  '?': { does: 'Show this help', run: (_, open) => open('help') },
};
