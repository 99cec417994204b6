import { icons } from '@iconify-json/game-icons';
import type { Plugin } from 'vite';

const MODULE = 'virtual:icons';
const RESOLVED = `\0${MODULE}`;

function pathsOf(name: string): string[] {
  const icon = icons.icons[name];
  if (!icon) throw new Error(`game-icons has no icon called "${name}"`);
  return Array.from(icon.body.matchAll(/ d="([^"]+)"/g), (match) => match[1]);
}

function asJson(names: readonly string[]): string {
  return JSON.stringify(Object.fromEntries(names.map((name) => [name, pathsOf(name)])));
}

/** Bundles the interface's own icons, and writes all of them out for the server's card art. */
export function gameIcons(bundled: readonly string[]): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load: (id) => (id === RESOLVED ? `export default ${asJson(bundled)};` : null),
    generateBundle() {
      const source = asJson(Object.keys(icons.icons));
      this.emitFile({ type: 'asset', fileName: 'icons.json', source });
    },
  };
}
