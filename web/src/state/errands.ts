import { signal } from "@preact/signals";
import type { Confirmation } from "../ui/actions/confirm";
import { nameOf, phraseOf } from "../words/names";
import { isHere, talksTo, type Scene } from "./mirror";
import type { Deed, Player } from "./player";
import { routeTo } from "./route";
import { until } from "./until";
import { lossWarning } from "./warnings";

/** Something that takes several actions: a walk, then a word with somebody, then a deed. */
export interface Plan {
  walk?: string;
  /** Somebody whose presence ends the walk early. */
  seeking?: string;
  talk?: string;
  /** Keeps the present company, who will then hear what follows. */
  together?: boolean;
  trade?: string;
  act?: Deed[];
}

interface Errand {
  text: string;
  route: string[];
}

/** Long enough to see each room on the way. */
const STRIDE_MS = 650;

/** Carries out one plan at a time. What is left of it is dropped when it is stopped. */
export class Errands {
  readonly current = signal<Errand | null>(null);
  private readonly turn = signal(0);
  /** The plan under way, as JSON. */
  private running: string | null = null;
  /** Whose answer it is waiting for. */
  private invited: string | null = null;

  constructor(private readonly player: Player) {}

  stop(): void {
    this.running = this.invited = null;
    this.current.value = null;
    this.turn.value++;
  }

  /** Stops, drops what has not been sent, and takes back an invitation to talk or to trade. */
  cancel(): void {
    const target = this.invited;
    this.stop();
    this.player.actions.cancel();
    // It may still be on its way, or have been answered already.
    if (target) void this.player.actions.send({ type: "decline", target }, true);
  }

  /** A plan does not outlast its page, and the trade that it proposed would open empty. */
  withdrawProposals(): void {
    for (const [from, target] of this.scene.conversation?.trade_invitations ?? []) {
      if (from === this.scene.agent)
        void this.player.actions.send({ type: "decline", target }, true);
    }
  }

  /** Resolves to whether all of it was done. A plan that is under way is not begun again. */
  async run(plan: Plan): Promise<boolean> {
    const { player } = this;
    const key = JSON.stringify(plan);
    if (key === this.running) return false;
    const ask = () => this.warning(plan);
    if (ask() && !(await player.agrees(ask))) return false;
    this.stop();
    this.running = key;
    return player.cancelledWithDialog(() => this.carryOut(plan));
  }

  private warning({ walk, act = [] }: Plan): Confirmation | null {
    const moves = walk && walk !== this.scene.room.id ? [{ type: "move", to: walk }] : [];
    const warnings = [...moves, ...act].map((deed) => lossWarning(this.player, deed));
    return warnings.find(Boolean) ?? null;
  }

  private async carryOut({ walk, seeking, talk, together, trade, act = [] }: Plan) {
    const { actions } = this.player;
    const turn = this.turn.peek();
    const live = () => this.turn.value === turn;
    const stages = [
      () => !walk || this.walk(walk, seeking, live),
      () => !talk || together || this.part(talk),
      () => !talk || this.talk(talk, live),
      () => !trade || this.trade(trade, live),
      ...act.map((action) => () => actions.send(action)),
    ];
    let done = true;
    for (const stage of stages) done &&= live() && (await stage());
    if (live()) this.stop();
    return done;
  }

  private get scene(): Scene {
    return this.player.mirror.scene.peek();
  }

  private async walk(to: string, seeking: string | undefined, live: () => boolean) {
    const place = phraseOf(this.player.mirror, to);
    const arrived = () => this.scene.room.id === to || (!!seeking && isHere(this.scene, seeking));
    while (live() && !arrived()) {
      const route = routeTo(this.scene, to);
      if (!route?.[0]) return this.fail(`You know no open way to ${place}.`);
      this.current.value = { text: `Walking to ${place}…`, route };
      if (!(await this.player.actions.send({ type: "move", to: route[0] }))) return false;
      if (!arrived()) await new Promise((resolve) => setTimeout(resolve, STRIDE_MS));
    }
    return live();
  }

  private async part(next: string) {
    if (!this.scene.conversation || talksTo(this.scene, next)) return true;
    return this.player.actions.send({ type: "leave" });
  }

  private async talk(target: string, live: () => boolean) {
    if (talksTo(this.scene, target)) return true;
    const name = nameOf(this.player.mirror, target);
    this.current.value = {
      text: `Waiting for ${phraseOf(this.player.mirror, target)} to answer…`,
      route: [],
    };
    const invited = (scene: Scene) => scene.invitations.sent === target;
    if (!(await this.invite({ type: "converse", target }, invited, live))) return false;
    if (talksTo(this.scene, target)) return true;
    return this.fail(`${name} did not stop to talk.`);
  }

  private async trade(target: string, live: () => boolean) {
    const trading = () => this.scene.trade?.theirs.agent === target;
    if (trading()) return true;
    const name = nameOf(this.player.mirror, target);
    this.current.value = {
      text: `Waiting for ${phraseOf(this.player.mirror, target)} to trade…`,
      route: [],
    };
    const proposed = ({ conversation, agent }: Scene) =>
      !!conversation?.trade_invitations.some(([from, to]) => from === agent && to === target);
    if (!(await this.invite({ type: "trade", target }, proposed, live))) return false;
    return trading() || this.fail(`${name} does not want to trade.`);
  }

  /** Invites somebody, and waits while the invitation stands. False if refused or stopped. */
  private async invite(
    action: { type: "converse" | "trade"; target: string },
    stands: (scene: Scene) => boolean,
    live: () => boolean,
  ): Promise<boolean> {
    this.invited = action.target;
    const sent = await this.player.actions.send(action);
    if (sent) await until(() => !live() || !stands(this.player.mirror.scene.value));
    if (live()) this.invited = null;
    return sent && live();
  }

  private fail(text: string): false {
    this.player.notices.reply("bad", text);
    return false;
  }
}
