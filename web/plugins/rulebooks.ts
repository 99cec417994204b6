import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { readRulebook } from '../src/learn/read-rulebook.ts';

const MODULE = 'virtual:rulebooks';
const RESOLVED = `\0${MODULE}`;

/** The rules page is made from docs/rules, so that the two cannot disagree. */
export function rulebooks(): Plugin {
  return {
    name: 'rulebooks',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id) {
      if (id !== RESOLVED) return null;
      const books = ['parallel', 'lanes', 'common'].map((name) => {
        const path = fileURLToPath(new URL(`../../docs/rules/${name}.md`, import.meta.url));
        this.addWatchFile(path);
        return [name, readRulebook(readFileSync(path, 'utf8'))];
      });
      return `export default ${JSON.stringify(Object.fromEntries(books))};`;
    },
  };
}
