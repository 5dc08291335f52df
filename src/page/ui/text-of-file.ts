import { isLeft } from 'fp-ts/lib/Either.js';
import { Stop } from '../../base/failure.js';
import { tooLarge } from '../../scenario/limits.js';

/** Reads a file as the command would. It rejects with a `Stop` that names the file. */
export async function textOfFile(file: File, mostBytes: number): Promise<string> {
  const refusal = (message: string): Stop => new Stop('bad-input', [{ file: file.name, message }]);
  if (file.size > mostBytes) throw refusal(tooLarge(mostBytes));
  const { decode } = await import('../../scenario/source/decode.js');
  const text = decode(new Uint8Array(await file.arrayBuffer()), mostBytes);
  if (isLeft(text)) throw refusal(text.left);
  return text.right;
}
