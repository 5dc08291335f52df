/** Has the browser save a file. `title` may be a user's words. */
export function download(title: string, ending: string, content: BlobPart): void {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 80) ?? 'tiltyard';
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.${ending}` }).click();
  // A browser may not have begun to read it when the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
