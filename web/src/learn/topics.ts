// The words that players bring to the rules, which a rulebook need not use.

export interface Topic {
  /** The first is its name in a link, and the one that the server's refusals give. */
  words: string[];
  /** Finds its rules in any game's book. The first that it finds is where a link leads. */
  pattern: RegExp;
}

const topic = (words: string, pattern: RegExp): Topic => ({ words: words.split(', '), pattern });

const TOPICS = [
  topic('cost, income, resources', /on your first turn|each card in your Bank|^You have \d+ on/i),
  topic('banking, ramp', /may Bank a card/),
  topic('summoning sickness, arrived, summoned, asleep', /attack once a turn|wait a turn/),
  topic('resting, exhausted, tapped, tired, zz', /attack once a turn/),
  topic('attacking, combat, fight', /attack once a turn|deal their attack|strikes? back/i),
  topic('counterattack, trade', /deal their attack|strikes? back/i),
  topic('cover, covered, protected', /nothing in front of it/),
  topic('column, face', /column is wholly empty|columns is empty|any enemy \w+, or the enemy/),
  topic('row, front, back', /row of its kind|goes in the (front|back) row/),
  topic('place, position', /choose a card's slot|room for \d+|rows of slots|fights in your line/),
  topic('blocking, chump', /in the way|can block/i),
  topic('ability, activated', /ability costs|Pay N/),
  topic('paragon, hero, commander', /played once|passive (works|is always)/),
  topic('target, aim', /^A target is/),
  topic('mulligan, redraw, opening hand, starting hand', /may swap|is dealt|starts with \d+/),
  topic('fatigue, deck out, decking, mill', /empty deck/),
  topic('hand limit, hand size, overdraw, burn', /in a hand is|A hand holds|full hand/),
  topic('graveyard, discard pile', /discard piles|has a hand, a deck/),
  topic('exile, banish', /Banished card|removed from the game is/),
  topic('life, hit points, hp', /start at \d+ health|Bring the enemy|0 health or less/i),
  topic('clock, timer, out of time', /timeout/),
  topic('surrender, resign, give up, forfeit', /concede/),
  topic('tie, stalemate', /is (then )?a draw/),
  topic('lifesteal, lifelink', /heals its controller/),
  topic('deathtouch, poisonous', /that it damages is destroyed/),
  topic('deathrattle, last words', /when the card is (played, or )?destroyed/),
  topic('battlecry, fanfare', /when the card is played/),
  topic('haste, charge, rush', /wait a turn|attack .*on the turn it arrives/),
  topic('first strike', /(hits|strikes) first/),
  topic('guard, provoke', /must be attacked first/i),
];

/** Typing this much of a word is enough. */
const STEM = 4;

/** Those that the query names, or has begun to. */
export function topicsOf(query: string): Topic[] {
  const typed = query.toLowerCase().split(/\W+/).filter(Boolean).join(' ');
  const names = (word: string) =>
    ` ${typed} `.includes(` ${word} `) || (typed.length >= STEM && word.startsWith(typed));
  return TOPICS.filter(({ words }) => words.some(names));
}

export function topicNamed(anchor: string): Topic | undefined {
  return TOPICS.find(({ words }) => words[0] === anchor.replaceAll('-', ' '));
}
