export const COLUMNS = [
  'name',
  'type',
  'faction',
  'subtype',
  'rarity',
  'cost',
  'attack',
  'health',
  'text',
  'flavor',
  'art',
] as const;

export type Column = (typeof COLUMNS)[number];

/** A row of a sheet, as it was typed. */
export type Cells = Record<Column, string>;
