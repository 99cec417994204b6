import type { CustomCard, Rules } from '../protocol';
import type { Cells } from './columns';
import { checkCard, holds, loadDecksOf } from './calls';

/** What relies on a card as it is, by name. */
export interface Dependents {
  cards: string[];
  decks: string[];
}

/** What would stop working if the card had these cells; or with null, if it were deleted. */
export async function dependentsOf(
  rules: Rules,
  card: CustomCard,
  cells: Cells | null,
): Promise<Dependents> {
  // Decks follow a new name. Where it replaced a card, that one comes back.
  const nameGoes = !card.replaces && cells === null;
  const [{ breaks }, decks] = await Promise.all([
    checkCard(rules, { id: card.id, cells }),
    nameGoes ? loadDecksOf(rules) : [],
  ]);
  return { cards: breaks, decks: decks.filter((d) => holds(d, card.name)).map((d) => d.name) };
}
