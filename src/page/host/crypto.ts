import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

interface Hash {
  update(data: string | Uint8Array): Hash;
  digest(): string;
}

/** Always SHA-256 in hexadecimal, which is all that Tiltyard asks for. The browser's own cannot answer at once. */
export function createHash(): Hash {
  const hash = sha256.create();
  return {
    update(data) {
      hash.update(typeof data === 'string' ? utf8ToBytes(data) : data);
      return this;
    },
    digest: () => bytesToHex(hash.digest()),
  };
}

/** The browser's own is missing from a page that is not served securely. */
export const randomUUID = (): string => bytesToHex(randomBytes(16));
