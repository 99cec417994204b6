// A game's lessons, and how far this browser has come with them.

import { request } from '../net/api';
import { recall, remember } from '../net/storage';
import type { LessonInfo, Rules } from '../protocol';

export const loadLessons = (rules: Rules) => request<LessonInfo[]>(`/api/lessons/${rules}`);

export const lessonPath = (rules: Rules, { id }: LessonInfo) => `/learn/${rules}?lesson=${id}`;

const keyOf = (rules: Rules, { id }: LessonInfo) => `lesson.v1.${rules}.${id}`;

export const isFinished = (rules: Rules, lesson: LessonInfo) =>
  recall(keyOf(rules, lesson)) !== null;

export const markFinished = (rules: Rules, lesson: LessonInfo) =>
  remember(keyOf(rules, lesson), 'finished');

/** The first that is not finished. */
export function lessonDue(rules: Rules, lessons: LessonInfo[]): LessonInfo | undefined {
  return lessons.find((lesson) => !isFinished(rules, lesson));
}
