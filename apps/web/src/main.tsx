import '@fontsource-variable/alegreya/wght.css';
import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/alegreya-sans/400.css';
import '@fontsource/alegreya-sans/700.css';
import { render } from 'preact';
import { App } from './app/app.js';
import { installDoubleInputGuard } from './app/double-input-guard.js';
import { installKeyboardShortcuts } from './app/keyboard-shortcuts.js';
import './styles/index.css';

installDoubleInputGuard();
installKeyboardShortcuts();
render(<App />, document.body);
