import type { Frame } from '../protocol';

/** The move in a sentence or two. Some answers cause no event, so the question tells of them. */
export function caption(frames: Frame[], at: number, last: [string, string]): string {
  const { log, position, names = last } = frames[at];
  if (position.outcome) return log.at(-1) ?? '';
  if (at === 0) return position.turn ? 'The game is taken up here' : 'The hands are dealt';
  const before = frames[at - 1].position;
  const mover = names[before.to_move];
  if (position.turn !== before.turn && before.turn && !before.decision)
    return `${mover} ends the turn`;
  if (log.length) return log[0];
  if (before.decision?.kind === 'mulligan') return `${mover} picks a card to swap`;
  return before.decision?.kind === 'block' ? `${mover} does not block` : `${mover} makes a choice`;
}
