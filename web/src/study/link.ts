/** What the link that opened the page says of who has come. */

const FROM_PROLIFIC = ["PROLIFIC_PID", "STUDY_ID", "SESSION_ID", "prolific_token", "ticket"];

const query = () => new URLSearchParams(location.search);

export const fromProlific = FROM_PROLIFIC.some((name) => query().has(name));

export const credentials = () =>
  Object.fromEntries([...query()].filter(([name]) => [...FROM_PROLIFIC, "link"].includes(name)));

/** Prolific's token soon expires, and a reload must work however long the consent takes to read. */
export function keepTicket(ticket: string): void {
  const kept = query();
  kept.delete("prolific_token");
  kept.set("ticket", ticket);
  history.replaceState(null, "", `?${kept}`);
}
