// All that the client knows of a game. The server's side of this is server/description.py.
// Nothing in the client asks which game it is showing: it asks this what the game has.

import type { Skyline } from '../cards/skylines';
import type { PileName, Rules } from '../protocol';

export interface GameDescription {
  /** A paragraph for each topic. */
  rules_text: Record<string, string>;
  /** A sentence for each rule that differs from the rulebook. */
  house_rules: string[];
  /** The game's id in addresses and requests. It means nothing else. */
  rules: Rules;
  title: string;
  blurb: string;
  board: { kind: 'line'; units: number; relics: number } | { kind: 'rows'; slots: number };
  economy: { kind: 'bank' } | { kind: 'mana'; start: number; growth: number; most: number };
  combat: { summoning_sickness: boolean; strike_back: boolean; damage_heals: boolean };
  /** The label of each pile that the game has. */
  zones: Partial<Record<PileName, string>>;
  types: CardType[];
  /** The first is the default. A card may name one that is not here. */
  factions: Faction[];
  keywords: Keyword[];
  /** The words that open an ability, before a colon. */
  ability_words: Term[];
  /** Cards that the rules themselves put on the table. */
  builtin_cards: string[];
  words: Words;
  look: Look;
}

/** What the rules do with a type of card, under whichever name. */
export type Role = 'unit' | 'paragon' | 'artifact' | 'relic' | 'upgrade' | 'effect';

export interface CardType {
  name: string;
  role: Role;
  icon: string;
  /** Of the window around the picture. */
  shape: 'square' | 'rounded' | 'arch' | 'oval' | 'hexagon' | 'notched' | 'tower' | 'full';
}

export interface Faction {
  name: string;
  look: FactionLook | null;
}

/** Hues and chroma are OKLCH's. `glow` is the hue of the light behind the subject. */
export interface FactionLook {
  hue: number;
  chroma: number;
  glow: number | null;
  skyline: Skyline;
}

export interface Term {
  name: string;
  reminder: string;
}

export interface Keyword extends Term {
  /** Whether a number follows it. */
  numbered: boolean;
  /** A name from game-icons. It may be empty, or name no icon. */
  icon: string;
  color: string;
  /** What is drawn around a card that has it. */
  frame: 'shield' | 'bubble' | null;
}

/** As they stand in the middle of a sentence. */
export interface Words {
  unit: string;
  effect: string;
  energy: string;
  faction: string;
  paragon: string;
}

export interface Look {
  theme: 'scifi' | 'fantasy';
  /** The icon on the backs of the cards. */
  seal: string;
  /** They replace the theme's, in styles/themes.css. */
  colors: Record<string, string>;
}
