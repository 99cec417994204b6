// Looking things up in a position.

import type { Piece, Position, Seat, Spot } from '../protocol';

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export function allPieces(position: Position): Piece[] {
  return position.players.flatMap((player) => player.board);
}

export function pieceById(position: Position, id: number): Piece | undefined {
  return allPieces(position).find((piece) => piece.id === id);
}

/** Whose side of the table the spot is on. */
export function seatAt(position: Position, spot: Spot): Seat {
  if (spot.zone !== 'board') return spot.seat;
  return position.players[0].board.some((piece) => piece.id === spot.id) ? 0 : 1;
}

export function cardAt(position: Position, spot: Spot): string | undefined {
  if (spot.zone === 'board') return pieceById(position, spot.id)?.name;
  if (spot.zone === 'player') return undefined;
  const player = position.players[spot.seat];
  if (spot.zone === 'paragon') return player.paragon?.name;
  return player.piles[spot.zone].cards[spot.index]?.name;
}
