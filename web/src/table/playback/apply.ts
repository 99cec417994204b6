// Changes a position by one event, with no rules. docs/api.md lists the events.

import { faceOf } from '../../cards/faces';
import type { CardSet, GameEvent, Piece, PileName, Position, Seat } from '../../protocol';
import { pieceById } from '../position';

export function applyEvent(position: Position, event: GameEvent, cardSet: CardSet): void {
  const seat = event.seat as Seat;
  const amount = event.amount as number;
  switch (event.kind) {
    case 'turn':
      Object.assign(position, { turn: amount, active: seat, to_move: seat, decision: null });
      break;
    case 'player':
      updatePlayer(position, event);
      break;
    case 'piece':
      updatePiece(position, event, cardSet);
      break;
    case 'card':
      takeCard(position, event);
      putCard(position, event);
      break;
    // The exact values follow, but a heart should change as its number flies.
    case 'damage':
      changeHealth(position, event.target_seat as Seat, event.target_id, -amount);
      break;
    case 'lose_health':
      changeHealth(position, seat, event.id, -amount);
      break;
    case 'gain_health':
      changeHealth(position, seat, event.id, amount);
      break;
  }
}

function changeHealth(position: Position, seat: Seat, id: unknown, amount: number): void {
  const holder = typeof id === 'number' ? pieceById(position, id) : position.players[seat];
  if (holder) holder.health += amount;
}

function updatePlayer(position: Position, event: GameEvent): void {
  const player = position.players[event.seat as Seat];
  const { health, energy, max_energy } = event;
  Object.assign(player, { health, energy, max_energy });
  if (player.paragon) player.paragon.waits = event.paragon_waits === true;
}

function updatePiece(position: Position, event: GameEvent, cardSet: CardSet): void {
  const { id, type, place, host, attack, health, max_health } = event;
  const { counters, keywords, resting, silenced } = event;
  const name = event.card as string;
  const face = faceOf(cardSet, name);
  const piece = {
    printed: [face.attack, face.health],
    granted: [],
    ...pieceById(position, id as number),
    ...{ id, name, type, place, host, attack, health, max_health },
    ...{ counters, keywords, resting, silenced },
  } as Piece;
  const player = position.players[event.seat as Seat];
  const at = player.board.findIndex((each) => each.id === id);
  if (at >= 0) {
    player.board[at] = piece;
  } else {
    removePiece(position, id);
    const inLine = Number(place);
    player.board.splice(inLine ? inLine - 1 : player.board.length, 0, piece);
  }
}

function removePiece(position: Position, id: unknown): void {
  for (const player of position.players) {
    player.board = player.board.filter((piece) => piece.id !== id);
  }
}

function pileAt(position: Position, seat: unknown, zone: unknown) {
  const piles = position.players[seat as Seat].piles;
  return (zone as string) in piles ? piles[zone as PileName] : undefined;
}

function takeCard(position: Position, event: GameEvent): void {
  if (event.from_zone === 'board') removePiece(position, event.id);
  const pile = pileAt(position, event.from_seat, event.from_zone);
  if (!pile) return;
  pile.size -= 1;
  const at = pile.cards.findIndex((card) => card.name === event.card);
  if (at >= 0) pile.cards.splice(at, 1);
}

function putCard(position: Position, event: GameEvent): void {
  const pile = pileAt(position, event.to_seat, event.to_zone);
  if (!pile) return;
  pile.size += 1;
  if (typeof event.card === 'string') pile.cards.push({ name: event.card });
}
