import './style.css';
import { render } from 'preact';
import { App } from './shell/app.js';
import { hasService } from './state/host.js';
import { followLink } from './state/open-work.js';

followLink();
addEventListener('hashchange', followLink);
render(<App />, document.body);

// Only a page that is served securely may have one, and without it the page still works while there is a network.
if (!hasService && isSecureContext)
  addEventListener('load', () => void navigator.serviceWorker.register('offline.js').catch(() => undefined));
