import '@fontsource-variable/alegreya/wght.css';
import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/alegreya-sans/400.css';
import '@fontsource/alegreya-sans/700.css';
import { render } from 'preact';
import { App } from './shell/app.js';
import { listenForKeys } from './shell/keys.js';
import './styles/index.css';

listenForKeys();
render(<App />, document.body);
