import type { GameDescription, Piece } from '../protocol';
import { capitalised } from '../game/english';
import { glossaryOf } from '../game/lookup';
import { badgeOf } from './badges';
import type { Inspected } from './inspect.svelte';
import { remindersFor } from './faces';
import { explained } from './text';

export interface Note {
  title: string;
  text: string;
}

function states(game: GameDescription, piece: Piece): Note[] {
  const { attack, health, max_health, printed, counters } = piece;
  const limits = piece.keywords.filter((keyword) => !badgeOf(game, keyword)).join('; ');
  const changed = attack !== printed[0] || max_health !== printed[1];
  const notes: [applies: boolean, title: string, text: string][] = [
    [health < max_health, 'Damaged', `${health} of its ${max_health} health is left.`],
    [changed, 'Changed', `Printed ${printed.join('/')}, and now ${attack}/${max_health}.`],
    [piece.resting, 'Resting', 'It cannot attack for now.'],
    [piece.silenced, 'Silenced', 'Its own text does nothing.'],
    [counters > 0, 'Counters', `It has ${counters}.`],
    [limits !== '', 'Special rules', `${capitalised(limits)}.`],
    [piece.granted.length > 0, 'Gained', piece.granted.join(' ')],
  ];
  return notes.filter(([applies]) => applies).map(([, title, text]) => ({ title, text }));
}

/** What goes beside an enlarged card: its state, its Upgrades, and what its keywords mean. */
export function notesOn({ face, game, piece, upgrades = [] }: Inspected): Note[] {
  const attached = [...new Map(upgrades.map(({ name, text }) => [name, text]))].map(
    ([name, text]) => {
      const copies = upgrades.filter((upgrade) => upgrade.name === name).length;
      return { title: copies > 1 ? `${name} ×${copies}` : name, text };
    },
  );
  const texts = [
    piece?.silenced ? '' : face.text,
    ...(piece?.keywords ?? []),
    ...(piece?.granted ?? []),
  ];
  const glossary = { ...glossaryOf(game), ...remindersFor(face) };
  const meanings = explained(texts, glossary).map(([title, text]) => ({ title, text }));
  return [...(piece ? states(game, piece) : []), ...attached, ...meanings];
}
