/** What the link that opened the page says of who has come. */

import { withStorage } from "../page/storage";

const FROM_PROLIFIC = ["PROLIFIC_PID", "STUDY_ID", "SESSION_ID", "prolific_token", "ticket"];

const query = () => new URLSearchParams(location.search);

export const fromProlific = FROM_PROLIFIC.some((name) => query().has(name));

/**
 * A random secret that all of this browser's tabs share. It says nothing of who uses them. Without
 * storage the server makes one, and the ticket in the address bar still outlasts a reload.
 */
function browserSecret(): string {
  const name = `overheard-browser:${location.pathname}`;
  const kept = withStorage("localStorage", (storage) => {
    const secret = storage.getItem(name) ?? crypto.getRandomValues(new Uint32Array(4)).join();
    storage.setItem(name, secret);
    return secret;
  });
  return kept ?? "";
}

export function credentials(): object {
  const given = [...query()].filter(([name]) => [...FROM_PROLIFIC, "link"].includes(name));
  const bare = query().has("PROLIFIC_PID") && !query().get("SESSION_ID")?.trim();
  return { ...Object.fromEntries(given), ...(bare && { browser: browserSecret() }) };
}

/** So that a reload works after Prolific's token has expired, or with a link that had no session. */
export function keepTicket(ticket: string): void {
  const kept = query();
  kept.delete("prolific_token");
  kept.set("ticket", ticket);
  history.replaceState(history.state, "", `?${kept}${location.hash}`);
}
