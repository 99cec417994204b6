import type { GameReview, Grade, JudgedMove, Seat } from '../protocol';

/** One seat's chance of winning after each number of moves, or null where it is not known. */
export function chancesOf(review: GameReview, total: number, seat: Seat): (number | null)[] {
  const chances = review.moves.map((move) => {
    if (move.grade === null) return null;
    return move.seat === seat ? move.chance : 1 - move.chance;
  });
  if (review.outcome && chances.length === total) {
    const { winner } = review.outcome;
    chances.push(winner === null ? 0.5 : Number(winner === seat));
  }
  return Array.from({ length: total + 1 }, (_, at) => chances[at] ?? null);
}

/** SVG paths in which x counts moves and y runs from 0, a sure win, to 100. Gaps stay empty. */
export function pathsOf(chances: (number | null)[]): { line: string; area: string } {
  let line = '';
  let area = '';
  chances.forEach((chance, at) => {
    if (chance === null) return;
    const point = `${at},${(100 - chance * 100).toFixed(1)}`;
    const isFirst = (chances[at - 1] ?? null) === null;
    const isLast = (chances[at + 1] ?? null) === null;
    line += `${isFirst ? 'M' : 'L'}${point}`;
    area += `${isFirst ? `M${at},50` : ''}L${point}${isLast ? `L${at},50Z` : ''}`;
  });
  return { line, area };
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function when({ turn }: JudgedMove): string {
  return turn ? `Turn ${turn}` : 'Mulligan';
}

export function isFault(grade: Grade): boolean {
  return !['forced', 'best', 'good', 'timeout'].includes(grade);
}

export const hasAdvice = (grade: Grade): boolean => grade !== 'forced' && grade !== 'best';
