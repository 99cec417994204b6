import type { GameDescription } from '../protocol';

/** The attributes that dress an element, and all inside it, in a game's look. */
export function themed(game?: GameDescription): { 'data-theme'?: string; style?: string } {
  if (!game) return {};
  const { theme, colors } = game.look;
  const variables = Object.entries(colors).map(
    ([name, color]) => `--${name.replaceAll('_', '-')}: ${color};`,
  );
  return { 'data-theme': theme, style: variables.join('') };
}
