// A game in a few paragraphs, written from its description.

import type { GameDescription, Role } from '../protocol';
import { capitalised, withArticle } from '../game/english';
import { hasRole } from '../game/lookup';
import type { IconName } from '../ui/icons';

interface Basic {
  icon: IconName;
  title: string;
  text: string;
}

const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(' ');

export function basicsOf(game: GameDescription): Basic[] {
  const win: Basic = { icon: 'crown', title: 'Win', text: 'Bring the enemy’s health down to 0.' };
  return [paying(game), playing(game), attacking(game), win];
}

export function paying({ economy, words: { energy } }: GameDescription): Basic {
  if (economy.kind === 'bank')
    return {
      icon: 'power-lightning',
      title: 'Bank a card every turn',
      text: `Once a turn you may put any card from your hand in your Bank. Each card there gives 1 ${energy} a turn, starting now, and you draw a replacement when the turn ends.`,
    };
  return {
    icon: 'drop',
    title: `${capitalised(energy)} grows by itself`,
    text: `You have ${economy.start} ${energy} on your first turn, and ${economy.growth} more on each turn after, up to ${economy.most}.`,
  };
}

function playing(game: GameDescription): Basic {
  const { unit, effect, energy } = game.words;
  const inRows = game.board.kind === 'rows';
  const aUnit = withArticle(unit);
  const about = (role: Role, does: string) => {
    const type = game.types.find((each) => each.role === role);
    return !!type && `${capitalised(withArticle(type.name))} ${does}.`;
  };
  return {
    icon: 'card-random',
    title: inRows ? 'Fill your two rows' : `Spend ${energy} on cards`,
    text: sentences(
      `${capitalised(aUnit)} stays and fights.`,
      inRows && 'Melee ones stand in front, and ranged ones behind.',
      `${capitalised(withArticle(effect))} acts once.`,
      about('artifact', inRows ? 'goes in either row' : 'works while it stands'),
      about('relic', 'works while it stays'),
      about('upgrade', `goes on ${aUnit}`),
      hasRole(game, 'paragon') && `Your ${game.words.paragon}’s passive is always on.`,
    ),
  };
}

export function attacking({ board, combat, keywords, words }: GameDescription): Basic {
  const when = combat.summoning_sickness ? 'from the turn after' : 'on the turn';
  const guards = keywords.filter(({ frame }) => frame === 'shield');
  return {
    icon: 'crossed-swords',
    title: combat.summoning_sickness ? 'Attack' : 'Attack at once',
    text: sentences(
      `${capitalised(withArticle(words.unit))} may attack ${when} it arrives.`,
      board.kind === 'rows'
        ? 'Ranged ones reach everything. Melee ones cannot get past a card in front, and reach the enemy only if a column is empty.'
        : `It picks an enemy ${words.unit} or the enemy.`,
      combat.strike_back && `An attacked ${words.unit} strikes back.`,
      combat.damage_heals ? 'Damage heals as each turn ends.' : 'Damage stays.',
      ...guards.map(({ name, reminder }) => `${name}: ${reminder}`),
    ),
  };
}
