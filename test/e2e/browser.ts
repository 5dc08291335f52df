import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll } from 'vitest';
import { launchChromium } from '../../scripts/browsers.js';

export const WIDTHS = { desktop: 1100, phone: 375 };

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/**
 * Opens a file or a loopback address. `errors` gathers console and page errors. `requests` gathers, and blocks,
 * whatever a file asks for besides itself, or a served page from any other origin.
 */
export async function openPage(fileOrUrl: string) {
  const url = /^(https?|file):/.test(fileOrUrl) ? new URL(fileOrUrl) : pathToFileURL(fileOrUrl);
  browser ??= launchChromium();
  const page = await (await browser).newPage({ viewport: { width: WIDTHS.desktop, height: 900 } });
  const errors: string[] = [];
  const requests: string[] = [];
  const isOwn = (asked: URL) =>
    url.protocol === 'file:' ? asked.href === url.href : asked.origin === url.origin;
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('websocket', (socket) => requests.push(socket.url()));
  await page.context().route('**/*', (route) => {
    if (isOwn(new URL(route.request().url()))) return route.continue();
    requests.push(route.request().url());
    return route.abort();
  });
  await page.goto(url.href);

  /** If SCREENSHOTS names a folder, saves NAME-desktop.png and NAME-phone.png there. */
  async function screenshot(name: string, folder = process.env.SCREENSHOTS) {
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    for (const device of ['phone', 'desktop'] as const) {
      await page.setViewportSize({ width: WIDTHS[device], height: 900 });
      await page.screenshot({ path: join(folder, `${name}-${device}.png`), fullPage: true });
    }
  }

  /** How many pixels the page is too wide for a phone. */
  async function overflow() {
    await page.setViewportSize({ width: WIDTHS.phone, height: 900 });
    const width = await page.evaluate<number>('document.documentElement.scrollWidth');
    await page.setViewportSize({ width: WIDTHS.desktop, height: 900 });
    return width - WIDTHS.phone;
  }

  return { page, errors, requests, screenshot, overflow, close: () => page.close() };
}
