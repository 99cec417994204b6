import type { CardFace, Form, Rules } from '../protocol';
import { COLUMNS, type Cells } from './columns';

/** How the server compares names. */
export function nameKey(name: string): string {
  return name.replace(/[‘’]/g, "'").toLowerCase().trim().replace(/\s+/g, ' ');
}

export function listingPath(rules: Rules): string {
  return `/workshop?rules=${rules}`;
}

export function cardPath(rules: Rules, id: string, start: Record<string, string> = {}): string {
  return `/workshop/${id}?${new URLSearchParams({ rules, ...start })}`;
}

export function blankCells(form: Form): Cells {
  return {
    ...{ name: '', subtype: '', text: '', flavor: '', art: '' },
    ...{ cost: '2', attack: '2', health: '2' },
    type: form.types[0].name,
    faction: form.any_faction ? '' : form.factions[0],
    rarity: form.rarities[0],
  };
}

export function cellsOf(face: CardFace, form: Form): Cells {
  const { name, type, faction, rarity, text, flavor } = face;
  const numbers = { cost: `${face.cost}`, attack: `${face.attack}`, health: `${face.health}` };
  const art = form.art[name];
  return {
    name,
    type,
    faction,
    subtype: face.subtypes.join(', '),
    rarity,
    ...numbers,
    text,
    flavor,
    art,
  };
}

/** A text may call its card by name, and must go on meaning the card itself. */
export function renamed(cells: Cells, name: string): Cells {
  return { ...cells, name, text: cells.text.split(cells.name).join(name) };
}

/** Which numbers a card of the type has. An unknown type shows them all. */
export function numbersOf(form: Form, type: string): { attack: boolean; health: boolean } {
  return (
    form.types.find(({ name }) => name === type.toLowerCase()) ?? { attack: true, health: true }
  );
}

/** Without the numbers that its type lacks. The form keeps those, in case the type changes back. */
export function fitted(cells: Cells, form: Form): Cells {
  const { attack, health } = numbersOf(form, cells.type);
  const cost = cells.type === 'keyword' ? '' : cells.cost;
  return { ...cells, cost, attack: attack ? cells.attack : '', health: health ? cells.health : '' };
}

export function areSame(one: Cells, other: Cells): boolean {
  return COLUMNS.every((column) => one[column] === other[column]);
}

/** As well as it can be drawn, whatever is wrong with it. */
export function faceFrom(cells: Cells, icon: string[], form: Form): CardFace {
  const number = (cell: string) =>
    Math.min(Math.max(parseInt(cell.normalize('NFKC')) || 0, 0), 999);
  const subtypes = cells.subtype.split(/[,;/]/).map((subtype) => subtype.trim());
  return {
    name: cells.name.trim() || 'Unnamed',
    type: cells.type.toLowerCase(),
    faction: form.any_faction ? cells.faction : cells.faction.toLowerCase() || form.factions[0],
    subtypes: subtypes.filter(Boolean),
    rarity: cells.rarity.toLowerCase() || form.rarities[0],
    cost: number(cells.cost),
    attack: number(cells.attack),
    health: number(cells.health),
    text: cells.text,
    flavor: cells.flavor,
    icon,
  };
}

/** Null unless the JSON is a whole row. */
export function parseCells(json: string | null): Cells | null {
  try {
    const cells = JSON.parse(json ?? '');
    return COLUMNS.every((column) => typeof cells[column] === 'string') ? cells : null;
  } catch {
    return null;
  }
}
