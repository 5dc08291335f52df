// How long the page takes to show a first estimate, in Chromium: on opening it, and after each of some edits.
import { readFileSync } from 'node:fs';
import { startService } from '../../dist/service/start-service.js';
import { launchChromium } from '../../scripts/browsers.js';
import { inProject, inScratchFolder, report, valueOf } from '../measure.js';

const EDITS = 5;
/** Each comes while the last is still being played. */
const MS_BETWEEN_EDITS = 500;

const linkOf = (scenario) => `#${new URLSearchParams({ scenario })}`;

/** It runs in the page. A link makes the edit, by the same way as a form or the editor. */
function secondsToEstimate(link) {
  const { document, location, MutationObserver } = globalThis;
  const began = link ? performance.now() : 0;
  let isWaiting = !link;
  if (link) location.hash = link;
  return new Promise((resolve) => {
    const look = () => {
      if (!document.querySelector('.verdict:not(.stale) .outcomes')) isWaiting = true;
      else if (isWaiting) resolve((performance.now() - began) / 1000);
    };
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
  });
}

await inScratchFolder(async (runs) => {
  const [service, browser] = [valueOf(await startService({ port: 0, runs })), await launchChromium()];
  for (const name of ['crowd', 'barrow', 'raid', '5e']) {
    const text = readFileSync(inProject(`scenarios/${name}.yaml`), 'utf8');
    const page = await browser.newPage();
    await page.goto(service.url + linkOf(text));
    const first = await page.evaluate(secondsToEstimate);
    const times = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await page.waitForTimeout(MS_BETWEEN_EDITS);
      times.push(await page.evaluate(secondsToEstimate, linkOf(`${text}maxRounds: ${900 + edit}\n`)));
    }
    const detail = `the slowest of ${times.map((each) => each.toFixed(2)).join(', ')}; ${first.toFixed(2)} s on opening the page`;
    report(`an estimate for ${name} after an edit`, Math.max(...times), 's', 1, detail);
    await page.close();
  }
  await Promise.all([browser.close(), service.stop()]);
});
