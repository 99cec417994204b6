const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const either = (choices: string[]): string => EITHER.format(choices);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withArticle = (noun: string): string =>
  `${/^(?!uni)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
