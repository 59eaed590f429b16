import { type Mirror, type Scene, talksTo } from "./mirror";

const byMirror = new WeakMap<Mirror, Encounters>();

/** What the player has noticed since the page was opened, and no fact records. */
export class Encounters {
  /** Where and when each person was last in sight. */
  readonly seen = new Map<string, { room: string; when: number }>();
  /** When the player last stood in each room. */
  readonly stood = new Map<string, number>();
  /** When an invitation to each person last came to nothing. */
  readonly snubs = new Map<string, number>();
  /** When a trade with each person, or the proposal of one, last ended. */
  readonly trades = new Map<string, number>();
  /** When the open trade last changed. */
  tradeChanged: number;

  static of(mirror: Mirror): Encounters {
    const encounters = byMirror.get(mirror) ?? new Encounters(mirror);
    byMirror.set(mirror, encounters);
    return encounters;
  }

  private constructor(mirror: Mirror) {
    let before = mirror.scene.peek();
    this.tradeChanged = before.now;
    mirror.scene.subscribe((scene) => {
      this.note(before, scene);
      before = scene;
    });
  }

  private note(before: Scene, scene: Scene): void {
    const { room, now, invitations } = scene;
    this.stood.set(room.id, now);
    for (const { id } of room.people) this.seen.set(id, { room: room.id, when: now });
    const invited = before.invitations.sent;
    if (invited && !invitations.sent && !talksTo(scene, invited)) this.snubs.set(invited, now);
    if (scene.trade !== before.trade) this.tradeChanged = now;
    const partner = tradingWith(before);
    if (partner && partner !== tradingWith(scene)) this.trades.set(partner, now);
  }
}

function tradingWith({ trade, conversation, agent }: Scene): string | undefined {
  return trade?.theirs.agent ?? conversation?.trade_invitations.find(([by]) => by === agent)?.[1];
}
