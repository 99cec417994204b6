import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { readRulebook } from '../src/learn/read-rulebook.ts';

const MODULE = 'virtual:rulebooks';
const RESOLVED = `\0${MODULE}`;
const FOLDER = fileURLToPath(new URL('../../docs/rules', import.meta.url));

/** The rules page is made from docs/rules, so that the two cannot disagree. */
export function rulebooks(): Plugin {
  return {
    name: 'rulebooks',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id) {
      if (id !== RESOLVED) return null;
      const files = readdirSync(FOLDER).filter((file) => file.endsWith('.md'));
      const books = files.map((file) => {
        const path = join(FOLDER, file);
        this.addWatchFile(path);
        return [basename(file, '.md'), readRulebook(readFileSync(path, 'utf8'))];
      });
      return `export default ${JSON.stringify(Object.fromEntries(books))};`;
    },
  };
}
