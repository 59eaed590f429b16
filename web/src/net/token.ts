import { withStorage } from "../page/storage";

/** The resume token for one world at one address. Without storage it lasts until a refresh. */
export class Token {
  private readonly key: string;
  private kept: string | null;

  constructor(world: string | null) {
    this.key = `overheard:${location.pathname}:${world ?? ""}`;
    this.kept = withStorage("localStorage", (storage) => storage.getItem(this.key)) ?? null;
  }

  get value(): string | null {
    return this.kept;
  }

  /** Another tab may have stored a token since, which only a new sign-in replaces. */
  set value(token: string | null) {
    const old = this.kept;
    if (token === old) return;
    this.kept = token;
    withStorage("localStorage", (storage) => {
      if (token) storage.setItem(this.key, token);
      else if (storage.getItem(this.key) === old) storage.removeItem(this.key);
    });
  }
}
