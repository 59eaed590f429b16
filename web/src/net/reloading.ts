/** Under `overheard play --watch`, each save replaces the world, and the page follows it. */

const ASK_MS = 400;

/** Reloads once the server has another draft than this. Its token stays good in the new world. */
export function reloadAfter(draft: string | undefined): void {
  if (!draft) return;
  const ask = async () => {
    const about = (await fetch("api/about")
      .then((reply) => reply.json())
      .catch(() => null)) as { ok: boolean; draft?: string } | null;
    if (about?.ok && about.draft !== draft) location.reload();
    else setTimeout(() => void ask(), ASK_MS);
  };
  setTimeout(() => void ask(), ASK_MS);
}
