/** Fetches the catalogue, which must be here before anything is drawn. */
import type { About } from "../protocol";
import { language, setMessages, type Sources } from "./catalogue";

interface Reply {
  language: string;
  shipped: Sources;
  own: Sources;
}

const RETRY_MILLISECONDS = 1000;

async function fetched(query: Record<string, string>): Promise<Reply> {
  for (;;) {
    try {
      const response = await fetch(`api/messages?${new URLSearchParams(query)}`);
      if (response.ok) return (await response.json()) as Reply;
    } catch {
      // The server that sent the page has gone, and there are no words yet to say so.
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}

function use(code: string, own: Sources, shipped?: Sources): void {
  setMessages(code, own, shipped);
  document.documentElement.lang = code;
}

/** Those of a world or a language, or else of the server's default world or study. */
export async function loadMessages(
  query: { world?: string; language?: string } = {},
): Promise<void> {
  const reply = await fetched(query);
  use(reply.language, reply.own, reply.shipped);
}

/** A study's world, or one on another server, may have other words than the page began with. */
export async function adoptMessages(about: Pick<About, "language" | "messages">): Promise<void> {
  const other = about.language === language() ? null : await fetched({ language: about.language });
  use(about.language, about.messages, other?.shipped);
}
