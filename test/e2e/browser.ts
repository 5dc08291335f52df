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
  page.setDefaultTimeout(90_000);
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

  /** On a phone and at a few other widths: the tables that run out of sight without saying so, and the figures that are broken across lines. */
  async function cutTables() {
    const found: string[] = [];
    for (const width of [320, WIDTHS.phone, 500, WIDTHS.desktop]) {
      await page.setViewportSize({ width, height: 900 });
      const faults = await page.locator('.tabular .scroll').evaluateAll((boxes) =>
        boxes.flatMap((box) => {
          const isCut =
            box.scrollWidth > box.clientWidth && !box.querySelector('.sideways')?.checkVisibility();
          const faults = isCut ? [box.ariaLabel] : [];
          const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
          while (texts.nextNode())
            for (const { 0: figure, index } of texts.currentNode.data.matchAll(/[-+]?\d[\d.,+-]*%?/g)) {
              const range = new Range();
              range.setStart(texts.currentNode, index);
              range.setEnd(texts.currentNode, index + figure.length);
              if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(figure);
            }
          return faults;
        }),
      );
      found.push(...faults.map((fault) => `at ${width}: ${fault}`));
    }
    return found;
  }

  return { page, errors, requests, screenshot, overflow, cutTables, close: () => page.close() };
}
