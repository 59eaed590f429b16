import { useEffect } from "preact/hooks";

/** A phone whose screen goes off stops the page, and so loses its place in the queue or the game. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    // Plain HTTP has no wake lock.
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of it whenever the page is hidden.
    function hold(): void {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    }
    document.addEventListener("visibilitychange", hold);
    hold();
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
