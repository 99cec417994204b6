export interface Run {
  text: string;
  bold: boolean;
}

const KEYWORDS = [
  ...['Armed', 'Battle Ready', 'Deadly', 'Decay', 'Defender', 'Drain', 'Evasive'],
  ...['Invulnerable', 'Pacifist', 'Shielded', 'Taunt', 'Armor \\d+', 'Salvage \\d+'],
];
const OPENINGS = [
  ...['Passive', 'Active', 'Muster', 'Assault', 'Aftermath', 'Retaliate', 'On play', 'On death'],
  ...['Choose one', '(?:Activate|Ability)(?: \\(\\d+\\))?'],
];
const BOLD = new RegExp(`\\b((?:${KEYWORDS.join('|')})\\b|(?:${OPENINGS.join('|')}):)`);

/** A line of rules text, split so that its keywords can be set in bold. */
export function marked(line: string): Run[] {
  const runs = line.split(BOLD).map((text, index) => ({ text, bold: index % 2 === 1 }));
  return runs.filter((run) => run.text);
}

/** The glossary's entries that the texts use, in the order of their first use. */
export function explained(texts: string[], glossary: Record<string, string>): [string, string][] {
  const words = (text: string) => ` ${text.replace(/\P{L}+/gu, ' ')} `;
  const all = words(texts.join(' '));
  const firstUse = ([term]: [string, string]) => all.indexOf(words(term));
  const used = Object.entries(glossary).filter((entry) => firstUse(entry) >= 0);
  return used.sort((one, other) => firstUse(one) - firstUse(other));
}
