import { nameKey } from './cells';
import type { Completion, Span } from '../protocol';

/** Of those that were given for `asked`, the ones that hold now that the text is `typed`. */
export function stillFitting(given: Completion[], asked: string, typed: string): Completion[] {
  if (asked === typed) return given;
  return given.filter(
    ({ start, text }) =>
      typed.startsWith(asked.slice(0, start)) &&
      !/\s$/.test(typed) &&
      nameKey(text).startsWith(nameKey(typed.slice(start))),
  );
}

/** What choosing it writes, and over what: all of the word that the caret is in. */
export function editFor(chosen: Completion, text: string, caret: number): Completion {
  const rest = caret > chosen.start ? /^[^\s.,;:"]*/.exec(text.slice(caret))?.[0] : '';
  const end = caret + (rest?.length ?? 0);
  const space = /^[ .,;:]/.test(text.slice(end)) ? '' : ' ';
  return { start: chosen.start, end, text: chosen.text + space };
}

/** Whether a stretch of the text that was checked is still where it was. */
export function stands(span: Span, checked: string, text: string): boolean {
  return text.startsWith(checked.slice(0, span.end));
}
