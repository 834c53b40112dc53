import { render } from 'preact';
import { App } from './shell/app.js';
import { listenForKeys } from './shell/keys.js';
import './styles/index.css';

listenForKeys();
render(<App />, document.body);
