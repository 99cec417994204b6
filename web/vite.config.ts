import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { gameIcons } from './plugins/game-icons.ts';
import { notices } from './plugins/notices.ts';
import { rulebooks } from './plugins/rulebooks.ts';
import { ICONS } from './src/ui/icons.ts';

const api = process.env.DUELLUM_API ?? '127.0.0.1:3835';
const apiOrigin = api.includes('://') ? api : `http://${api}`;

export default defineConfig(({ mode }) => ({
  plugins: [svelte(), gameIcons(ICONS), notices(), rulebooks()],
  build: {
    outDir: '../src/duellum/server/static',
    emptyOutDir: true,
    // The Content-Security-Policy need not allow data: addresses.
    assetsInlineLimit: 0,
    rollupOptions: { input: ['index.html', 'api.html'] },
    chunkSizeWarningLimit: 2000, // Swagger UI, which only api.html loads.
  },
  server: {
    proxy: {
      '/api': { target: apiOrigin, ws: true, changeOrigin: true, headers: { origin: apiOrigin } },
    },
  },
  // Tests need the browser's build of Svelte, not the server's.
  resolve: mode === 'test' ? { conditions: ['browser'] } : {},
  test: { environment: 'jsdom', include: ['src/**/*.test.ts'] },
}));
