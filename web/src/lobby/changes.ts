import type { CardFace, CardSet } from '../protocol';

export interface Change {
  face: CardFace;
  /** The server's card of that name, if it has one. */
  original?: CardFace;
}

/** The cards of a table, tokens too, that are not as the server has them. By name. */
export function changesIn(table: CardSet, server: CardSet): Change[] {
  const original = (name: string) =>
    Object.hasOwn(server.cards, name) ? server.cards[name] : undefined;
  return Object.values(table.cards)
    .map((face) => ({ face, original: original(face.name) }))
    .filter(({ face, original }) => JSON.stringify(face) !== JSON.stringify(original))
    .sort((a, b) => a.face.name.localeCompare(b.face.name));
}
