// A game for tests, which no server has.

import type { GameDescription, KeywordInfo } from '../protocol';

export function keyword(name: string, more: Partial<KeywordInfo> = {}): KeywordInfo {
  const plain = { numbered: false, icon: '', color: '#ffffff', frame: null };
  return { name, reminder: `What ${name} does.`, ...plain, ...more };
}

export const TIDES: GameDescription = {
  rules_text: {},
  house_rules: [],
  rules: 'tides',
  title: 'Tides',
  blurb: 'Ships in a line.',
  board: { kind: 'line', units: 7, relics: 2 },
  economy: { kind: 'bank' },
  combat: { summoning_sickness: true, strike_back: false, damage_heals: true },
  zones: { hand: 'Hand', deck: 'Deck', discard: 'Wrecks', bank: 'Bank', singularity: 'Deep' },
  types: [
    { name: 'ship', role: 'unit', icon: 'cog', shape: 'arch' },
    { name: 'captain', role: 'paragon', icon: 'crown', shape: 'full' },
    { name: 'buoy', role: 'artifact', icon: 'cube', shape: 'tower' },
    { name: 'order', role: 'effect', icon: 'sparkles', shape: 'oval' },
  ],
  factions: [{ name: 'navy', look: { hue: 201, chroma: 0.1, glow: null, skyline: 'clouds' } }],
  keywords: [
    keyword('Escort', { icon: 'anvil', frame: 'shield' }),
    keyword('Hull', { numbered: true }),
    keyword('Sea (Deep)', { icon: 'no-such-icon' }),
  ],
  ability_words: [
    { name: 'Launch', reminder: 'When it is played.' },
    { name: 'Signal', reminder: 'Pay on your turn.' },
  ],
  builtin_cards: ['Dinghy'],
  words: { unit: 'ship', effect: 'order', energy: 'wind', faction: 'fleet', paragon: 'Admiral' },
  look: { theme: 'fantasy', seal: 'owl', colors: { on_accent: '#001122' } },
};
