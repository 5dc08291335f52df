/** Whether `tiltyard serve` is behind the page, and not a plain web host. */
export const hasService = document.documentElement.dataset['host'] === 'service';
