// What a player was trying to do with a press that no legal move explains.

import type { MoveKind, Position, Seat, Spot } from '../../protocol';
import { BANK, placeOf, spotOf, type Key } from '../keys';
import { other, pieceById, seatAt } from '../position';
import type { Path } from './selection';

export interface Attempt {
  kind: MoveKind;
  source?: Spot;
  target?: Spot;
  place?: string;
}

export function attemptOf(position: Position, seat: Seat, pressed: Path): Attempt | undefined {
  const [source, target] = pressed.flatMap((key) => spotOf(key) ?? []);
  if (!source) return undefined;
  if (position.decision?.seat === seat) {
    const isBlock = position.decision.kind === 'block';
    return isBlock ? { kind: 'block', source } : { kind: 'choose', target: source };
  }
  if (source.zone === 'player' || seatAt(position, source) !== seat) return undefined;
  if (pressed.includes(BANK)) return { kind: 'bank', source };
  if (pressed.some(isAbility)) return { kind: 'use', source, target };
  if (source.zone !== 'board') {
    return { kind: 'play', source, target, place: pressed.map(placeOf).find(Boolean) };
  }
  if (!pieceById(position, source.id)?.place) return { kind: 'use', source, target };
  return { kind: 'attack', source, target: target ?? { zone: 'player', seat: other(seat) } };
}

const isAbility = (key: Key): boolean => key.startsWith('do:use');
