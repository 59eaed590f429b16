export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** Looks up a scenario's key, which may be a word such as "constructor". */
export const entry = <T>(
  table: Record<string, T>,
  key: string | null | undefined,
): T | undefined => (key && Object.hasOwn(table, key) ? table[key] : undefined);

/** Without the member if the list has it, and with it otherwise. */
export const toggled = <T>(list: T[], member: T): T[] =>
  list.includes(member) ? list.filter((other) => other !== member) : [...list, member];

export const asString = (value: unknown) => (typeof value === "string" ? value : undefined);

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Aborts after `ms`. Older browsers, such as Safari 15, have no `AbortSignal.timeout`. */
export function abortAfter(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
