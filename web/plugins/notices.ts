import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

// The icon package ships no licence file of its own.
const ICON_NOTICE = `Game Icons (CC BY 3.0)

Icons by Lorc, Delapouite and the other artists named at https://game-icons.net/about.html,
used under https://creativecommons.org/licenses/by/3.0/. They are shown recoloured and shaded.`;

function noticeOf(folder: string): string {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Writes out the licence of every package that the client is built from. */
export function notices(): Plugin {
  return {
    name: 'notices',
    generateBundle() {
      const folders = new Set(
        [...this.getModuleIds()].flatMap((id) => id.match(PACKAGE_FOLDER) ?? []),
      );
      const source = [ICON_NOTICE, ...[...folders].sort().map(noticeOf)].join(
        `\n\n${'='.repeat(80)}\n\n`,
      );
      this.emitFile({ type: 'asset', fileName: 'third-party-notices.txt', source });
    },
  };
}
