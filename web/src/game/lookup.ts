import type { CardType, GameDescription, Role } from '../protocol';

export function typeOf(game: GameDescription, name: string): CardType | undefined {
  return game.types.find((type) => type.name === name.toLowerCase());
}

export function isParagon(game: GameDescription, type: string): boolean {
  return typeOf(game, type)?.role === 'paragon';
}

export function hasRole(game: GameDescription, role: Role): boolean {
  return game.types.some((type) => type.role === role);
}

/** The reminder of each keyword and ability word. */
export function glossaryOf({ keywords, ability_words }: GameDescription): Record<string, string> {
  return Object.fromEntries([...keywords, ...ability_words].map((it) => [it.name, it.reminder]));
}
