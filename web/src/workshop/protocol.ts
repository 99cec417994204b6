// The workshop's routes, under /api/workshop/RULES. All but `check` and `form` need a profile.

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

export interface CustomCard {
  id: string;
  name: string;
  cells: Cells;
  /** With any, it is a draft, and is kept out of play. */
  problems: string[];
  notes: string[];
  /** Whether the server's set has a card of this name. */
  replaces: boolean;
  icon: string[];
}

/** GET. DELETE cards/ID removes a card, and GET sheet.csv or sheet.xlsx exports them all. */
export interface CustomCardList {
  /** The address of the CardSet with these cards in it. */
  card_set: string;
  cards: CustomCard[];
}

/** POST cards, or PUT cards/ID, with `{ cells }`. */
export interface Saved extends CustomCardList {
  id: string;
}

/** GET form: what a card of this game may be. */
export interface Form {
  types: { name: string; attack: boolean; health: boolean }[];
  factions: string[];
  /** Whether a card may name a faction that is not listed. */
  any_faction: boolean;
  rarities: string[];
  /** The icon of each of the server's cards, by the card's name. */
  art: Record<string, string>;
  limits: { cards: number; name: number; cell: number; sheet_bytes: number };
}

/** A stretch of the rules text, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export interface TextFault extends Span {
  message: string;
  /** `text` is the whole text with the `wording` in it. */
  suggestion: { wording: string; text: string } | null;
}

/** It takes the place of the span. */
export interface Completion extends Span {
  text: string;
}

/** `before` is the text as far as the caret. Null cells ask what deleting the card would do. */
export interface Question {
  id?: string;
  cells: Cells | null;
  before?: string | null;
}

/** POST check with a Question. */
export interface Check {
  problems: string[];
  fault: TextFault | null;
  canonical: string | null;
  /** What was assumed in reading the text. */
  notes: string[];
  /** The profile's other cards that would become drafts. */
  breaks: string[];
  completions: Completion[];
  picture: string;
  icon: string[];
}

/** POST sheet?name=FILE[&replace=1] with the file. Without `replace`, a clash changes nothing. */
export interface Imported extends CustomCardList {
  stored: boolean;
  /** The names that the profile has already, for cards that differ. */
  clashes: string[];
  rows: { row: number; id: string }[];
  /** What of the file was not read. */
  notes: string[];
}

/** GET /api/workshop-icons?q=WORDS */
export interface Icons {
  icons: { name: string; paths: string[] }[];
}

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The result of the job that POST cards/ID/strength starts. */
export interface Strength {
  verdict: string;
  method: string;
  /** The win rates of decks with the card that it is measured against, and with this one. */
  before: number;
  after: number;
  change: Estimate;
}
