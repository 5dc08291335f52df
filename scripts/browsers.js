// Finds the browsers that the tests and the benchmark drive. Nothing downloads one.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function pathOf(browser, names) {
  const setting = browser.toUpperCase();
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] || onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`This needs ${browser}. Install it, or set ${setting} to its path.`);
  return found;
}

export const launchChromium = () =>
  chromium.launch({ executablePath: pathOf('Chromium', ['chromium', 'chromium-browser']), args: FLAGS });

/** Playwright drives only its own build of Firefox, and Puppeteer any. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({ browser: 'firefox', executablePath: pathOf('Firefox', ['firefox', 'firefox-esr']) });
}
