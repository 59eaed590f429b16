/** The resume token for one world at one address. Without storage it lasts until a refresh. */
export class Token {
  private readonly key: string;
  private kept: string | null = null;

  constructor(world: string | null) {
    this.key = `overheard:${location.pathname}:${world ?? ""}`;
    try {
      this.kept = localStorage.getItem(this.key);
    } catch {
      // The browser blocks storage.
    }
  }

  get value(): string | null {
    return this.kept;
  }

  /** Another tab may have stored a token since, which only a new sign-in replaces. */
  set value(token: string | null) {
    const old = this.kept;
    if (token === old) return;
    this.kept = token;
    try {
      if (token) localStorage.setItem(this.key, token);
      else if (localStorage.getItem(this.key) === old) localStorage.removeItem(this.key);
    } catch {
      // The browser blocks storage.
    }
  }
}
