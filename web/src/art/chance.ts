/** A number from 0 up to 1 that depends on the keys alone, so that every player sees the same. */
export function chance(...keys: (string | number)[]): number {
  let hash = 2166136261;
  for (const letter of keys.join("/")) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  hash = Math.imul(hash ^ (hash >>> 15), 2246822507);
  hash = Math.imul(hash ^ (hash >>> 13), 3266489909);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export const pick = <T>(options: readonly T[], ...keys: (string | number)[]): T =>
  options[Math.floor(chance(...keys) * options.length)] as T;
