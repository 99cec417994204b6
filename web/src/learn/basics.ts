import type { Rules } from '../protocol';
import type { IconName } from '../ui/icons';

interface Basic {
  icon: IconName;
  title: string;
  text: string;
}

export const BASICS: Record<Rules, Basic[]> = {
  parallel: [
    {
      icon: 'power-lightning',
      title: 'Bank a card every turn',
      text: 'Once a turn you may put any card from your hand in your Bank. Each card there gives 1 Energy a turn, starting now, and you draw a replacement when the turn ends.',
    },
    {
      icon: 'card-random',
      title: 'Spend Energy on cards',
      text: 'Units stay and fight. Effects act once. Relics work while they stay, and Upgrades go on a Unit. Your Paragon’s passive is always on.',
    },
    {
      icon: 'crossed-swords',
      title: 'Attack',
      text: 'From the turn after it arrives, a Unit may attack an enemy Unit or the enemy. Units hit back, and damage stays. Only a Defender can block.',
    },
    { icon: 'crown', title: 'Win', text: 'Bring the enemy’s Health down to 0.' },
  ],
  lanes: [
    {
      icon: 'drop',
      title: 'Mana grows by itself',
      text: 'You have 1 mana on your first turn, and one more on each turn after, up to 10.',
    },
    {
      icon: 'card-random',
      title: 'Fill your two rows',
      text: 'Melee creatures stand in front and ranged ones behind. Artifacts go in either row, and spells act once. Many cards help their neighbours.',
    },
    {
      icon: 'crossed-swords',
      title: 'Attack at once',
      text: 'Creatures may attack on the turn they arrive. Ranged ones reach everything. Melee ones cannot get past a card in front, and reach the enemy only if a column is empty. A Taunt must be attacked first.',
    },
    { icon: 'crown', title: 'Win', text: 'Bring the enemy’s health down to 0.' },
  ],
};
