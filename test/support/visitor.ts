export interface Answer {
  status: number;
  headers: Headers;
  text: string;
}

/** Enough of a browser for server-rendered pages: cookies, redirects and forms. */
export class Visitor {
  readonly cookies = new Map<string, string>();

  constructor(private readonly origin: string) {}

  /** One request. Redirects are not followed. */
  async send(address: string, init: RequestInit = {}): Promise<Answer> {
    const url = new URL(address, this.origin);
    if (url.hostname !== "127.0.0.1") throw new Error(`${url.href} is not on this machine.`);
    const headers = new Headers(init.headers);
    if (url.origin === this.origin) {
      headers.set("cookie", [...this.cookies].map((pair) => pair.join("=")).join("; "));
    }
    const response = await fetch(url, { ...init, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) {
      const [name = "", value] = cookie.split(/[=;]/);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return { status: response.status, headers: response.headers, text: await response.text() };
  }

  async get(address: string, init?: RequestInit): Promise<Answer> {
    const answer = await this.send(address, init);
    const next = answer.headers.get("location");
    return next === null ? answer : this.get(next);
  }

  post(address: string, fields: Record<string, string>, origin = this.origin): Promise<Answer> {
    const body = new URLSearchParams(fields);
    return this.get(address, { method: "POST", body, headers: { origin } });
  }
}

/** The hidden fields of the first form that has a button with this label. */
export function formOf(page: Answer, button: string): Record<string, string> {
  const form = page.text
    .split("<form")
    .slice(1)
    .find((part) => part.split("</form>")[0]?.includes(`>${button}</button>`));
  if (form === undefined) throw new Error(`The page has no button "${button}".`);
  const fields = form.split("</form>")[0]?.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
  return Object.fromEntries([...(fields ?? [])].map(([, name = "", value = ""]) => [name, value]));
}

/** What a reader sees, with entities left as they are. */
export function wordsOf(page: Answer): string {
  return page.text.replace(/<[^>]*>/g, "").replace(/\s+/g, " ");
}
