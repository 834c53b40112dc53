import { defineConfig, type Plugin } from 'vite';
import { parse } from 'yaml';

/** Lets the page import the example fights. */
const yaml: Plugin = {
  name: 'yaml',
  transform: (text, id) => (id.endsWith('.yaml') ? `export default ${JSON.stringify(parse(text))}` : undefined),
};

export default defineConfig({
  base: './',
  plugins: [yaml],
  // The content security policy takes no font from a data: address.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { '/api': 'http://127.0.0.1:3000' } },
});
