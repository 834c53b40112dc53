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
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy takes no font from a data: address.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
  },
  server: { proxy: { '/api': 'http://127.0.0.1:3000' } },
});
