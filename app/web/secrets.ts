// A session's cookie is its only secret. The store's key for the session, the key that seals its
// GitHub token and the forms' token are all derived from it, so a copy of the database opens nothing.
import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  timingSafeEqual,
} from "node:crypto";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function randomSecret(): string {
  return randomBytes(32).toString("base64url");
}

function derive(cookie: string, purpose: "id" | "seal" | "form"): Buffer {
  return createHmac("sha256", cookie).update(purpose).digest();
}

export function sessionIdOf(cookie: string): string {
  return derive(cookie, "id").toString("hex");
}

export function formTokenOf(cookie: string): string {
  return derive(cookie, "form").toString("base64url");
}

export function seal(text: string, cookie: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, derive(cookie, "seal"), nonce);
  const sealed = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64url");
}

export function unseal(sealed: string, cookie: string): string {
  const bytes = Buffer.from(sealed, "base64url");
  const textStart = NONCE_BYTES + TAG_BYTES;
  const decipher = createDecipheriv(CIPHER, derive(cookie, "seal"), bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(NONCE_BYTES, textStart));
  return Buffer.concat([decipher.update(bytes.subarray(textStart)), decipher.final()]).toString();
}

export function isSameSecret(first: string, second: string): boolean {
  const digestOf = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digestOf(first), digestOf(second));
}
