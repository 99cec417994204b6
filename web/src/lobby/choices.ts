import { recall, remember } from '../net/storage';
import type { GameInfo, Level, Lobby, NewTable, Rules } from '../protocol';
import { rememberGame, wantedGame } from './last-game';

export const CLOCKS = [0, 30, 60, 90, 120, 180, 300];

/** With a deck's id after it, this is what a request calls one of the profile's own. */
export const SAVED = 'saved:';

export type Opponent = 'bot' | 'friend';

/** The lobby's form. Decks are kept for each game, and clocks for each kind of opponent. */
export interface Choices {
  rules: Rules;
  opponent: Opponent;
  level: string;
  decks: Record<string, { own: string; bot: string }>;
  clocks: Record<Opponent, number>;
}

/** The levels and the host's own bots. One that is meant for the lab is offered only if `wanted`. */
export function opponents(lobby: Lobby, wanted?: string): Level[] {
  const isLevel = lobby.levels.some(({ name }) => name === wanted);
  const others = [
    ...lobby.bots.filter(({ name }) => name === wanted && !isLevel),
    ...lobby.host_bots,
  ];
  return [...lobby.levels, ...others.map((bot) => ({ ...bot, title: bot.name }))];
}

function stored(): Partial<Choices> {
  try {
    return { ...JSON.parse(recall('choices.v1') ?? '{}') };
  } catch {
    return {};
  }
}

function among<Value>(offered: Value[], wanted: Value | undefined, fallback = offered[0]): Value {
  return offered.find((value) => value === wanted) ?? fallback;
}

/** What the address asks for or was chosen last time, if the server offers it; or the defaults. */
export function recallChoices(lobby: Lobby, query = location.search): Choices {
  const asked = new URLSearchParams(query);
  const last = stored();
  last.level = asked.get('bot') ?? last.level;
  if (asked.has('bot') || asked.has('deck')) last.opponent = 'bot';
  if (asked.get('opponent') === 'friend') last.opponent = 'friend';
  const games = lobby.games.map((game) => game.rules);
  const askedBot = lobby.host_bots.find(({ name }) => name === asked.get('bot'));
  const chosen = among(askedBot?.games ?? games, (wantedGame(query) as Rules) || last.rules);
  const decksOf = ({ rules, decks }: GameInfo) => {
    const names = decks.map((deck) => deck.name);
    // Saved decks are checked once they have loaded.
    const deck = (wanted: string | undefined, fallback: string) =>
      String(wanted).startsWith(SAVED) ? String(wanted) : among(names, wanted, fallback);
    const { own, bot } = last.decks?.[rules] ?? {};
    const linked = rules === chosen ? asked.get('deck') : null;
    return [rules, { own: deck(linked ?? own, names[0]), bot: deck(bot, names[1] ?? names[0]) }];
  };
  const levels = opponents(lobby, last.level).map((bot) => bot.name);
  return {
    rules: chosen,
    opponent: among<Opponent>(['bot', 'friend'], last.opponent),
    level: among(levels, last.level, lobby.default_bot),
    decks: Object.fromEntries(lobby.games.map(decksOf)),
    clocks: {
      bot: among(CLOCKS, last.clocks?.bot, 0),
      friend: among(CLOCKS, last.clocks?.friend, lobby.default_clock),
    },
  };
}

export function rememberChoices(choices: Choices): void {
  rememberGame(choices.rules);
  remember('choices.v1', JSON.stringify(choices));
}

export function tableFor({ rules, opponent, level, decks, clocks }: Choices): NewTable {
  const table = { rules, deck: decks[rules].own, clock: clocks[opponent] };
  return opponent === 'bot' ? { ...table, bot: { level, deck: decks[rules].bot } } : table;
}

export function clockLabel(seconds: number): string {
  if (!seconds) return 'No clock';
  return `${seconds >= 120 && seconds % 60 === 0 ? `${seconds / 60} minutes` : `${seconds} seconds`} a turn`;
}
