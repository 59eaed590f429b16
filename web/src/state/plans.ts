import { signal } from "@preact/signals";
import { isHere, type Mirror, type Scene, talksTo } from "../mirror/mirror";
import { routeTo } from "../mirror/route";
import type { Confirmation } from "../page/confirm";
import { sleep } from "../util";
import { t } from "../words/catalogue";
import { nameOf, nounOf } from "../words/names";
import type { Actions, AnyAction } from "./actions";
import type { Notices } from "./notices";
import type { UiState } from "./uiState";
import { until } from "./until";
import type { Warnings } from "./warnings";

/** Something that takes several actions: a walk, then a word with somebody, then a deed. */
export interface Plan {
  walk?: string;
  /** Somebody whose presence ends the walk early. */
  seeking?: string;
  talk?: string;
  /** Keeps the present company, who will then hear what follows. */
  together?: boolean;
  trade?: string;
  act?: AnyAction[];
}

interface Progress {
  text: string;
  route: string[];
}

/** Long enough to see each room on the way. */
const STRIDE_MS = 650;

/** Carries out one plan at a time. What is left of it is dropped when it is stopped. */
export class PlanRunner {
  readonly current = signal<Progress | null>(null);
  private readonly turn = signal(0);
  /** The plan under way, as JSON. */
  private running: string | null = null;
  /** Whose answer it is waiting for. */
  private invited: string | null = null;

  constructor(
    private readonly mirror: Mirror,
    private readonly notices: Notices,
    private readonly uiState: UiState,
    private readonly actions: Actions,
    private readonly warnings: Warnings,
  ) {}

  stop(): void {
    this.running = this.invited = null;
    this.current.value = null;
    this.turn.value++;
  }

  /** Stops, drops what has not been sent, and takes back an invitation to talk or to trade. */
  cancel(): void {
    const target = this.invited;
    this.stop();
    this.actions.cancel();
    // It may still be on its way, or have been answered already.
    if (target) void this.actions.send({ type: "decline", target }, true);
  }

  /** A plan does not outlast its page, and the trade that it proposed would open empty. */
  withdrawProposals(): void {
    for (const [from, target] of this.scene.conversation?.trade_invitations ?? []) {
      if (from === this.scene.agent) void this.actions.send({ type: "decline", target }, true);
    }
  }

  /** Resolves to whether all of it was done. A plan that is under way is not begun again. */
  async run(plan: Plan): Promise<boolean> {
    const key = JSON.stringify(plan);
    if (key === this.running) return false;
    const ask = () => this.warning(plan);
    if (ask() && !(await this.warnings.agrees(ask))) return false;
    this.stop();
    this.running = key;
    return this.cancelledWithDialog(() => this.perform(plan));
  }

  /** If the work is begun from a dialog, closing that dialog cancels what is left of it. */
  async cancelledWithDialog(work: () => Promise<boolean>): Promise<boolean> {
    const opened = JSON.stringify(this.uiState.dialog.peek());
    if (!this.uiState.dialog.peek()) return work();
    const stop = this.uiState.dialog.subscribe((dialog) => {
      if (JSON.stringify(dialog) === opened) return;
      if (this.actions.underWay && !this.current.peek()) {
        this.notices.reply("news", t("page-notice-already-sent"));
      }
      this.cancel();
    });
    return work().finally(stop);
  }

  private warning({ walk, act = [] }: Plan): Confirmation | null {
    const moves = walk && walk !== this.scene.room.id ? [{ type: "move", to: walk }] : [];
    const warnings = [...moves, ...act].map((deed) => this.warnings.forLoss(deed));
    return warnings.find(Boolean) ?? null;
  }

  private async perform({ walk, seeking, talk, together, trade, act = [] }: Plan) {
    const turn = this.turn.peek();
    const live = () => this.turn.value === turn;
    const parts = [
      () => !walk || this.walk(walk, seeking, live),
      () => !talk || together || this.leaveConversation(talk),
      () => !talk || this.talk(talk, live),
      () => !trade || this.trade(trade, live),
      ...act.map((action) => () => this.send(action, live)),
    ];
    let done = true;
    for (const part of parts) done &&= live() && (await part());
    if (live()) this.stop();
    return done;
  }

  /** Who is listening is known only at the last moment, so that is when a choice is asked about. */
  private async send(action: AnyAction, live: () => boolean): Promise<boolean> {
    const ask = () => this.warnings.forChoice(action);
    if (ask() && !((await this.warnings.agrees(ask)) && live())) return false;
    return this.actions.send(action);
  }

  private get scene(): Scene {
    return this.mirror.scene.peek();
  }

  private async walk(to: string, seeking: string | undefined, live: () => boolean) {
    const room = nounOf(this.mirror, to);
    const arrived = () => this.scene.room.id === to || (!!seeking && isHere(this.scene, seeking));
    while (live() && !arrived()) {
      const route = routeTo(this.scene, to);
      if (!route?.[0]) return this.fail(t("page-notice-no-way", { room }));
      this.current.value = { text: t("page-notice-walking", { room }), route };
      if (!(await this.send({ type: "move", to: route[0] }, live))) return false;
      if (!arrived()) await sleep(STRIDE_MS);
    }
    return live();
  }

  private async leaveConversation(next: string) {
    if (!this.scene.conversation || talksTo(this.scene, next)) return true;
    return this.actions.send({ type: "leave" });
  }

  private async talk(target: string, live: () => boolean) {
    if (talksTo(this.scene, target)) return true;
    const name = nameOf(this.mirror, target);
    this.current.value = {
      text: t("page-notice-awaiting-answer", { target: nounOf(this.mirror, target) }),
      route: [],
    };
    const invited = (scene: Scene) => scene.invitations.sent === target;
    if (!(await this.invite({ type: "converse", target }, invited, live))) return false;
    if (talksTo(this.scene, target)) return true;
    return this.fail(t("page-notice-no-answer", { name }));
  }

  private async trade(target: string, live: () => boolean) {
    const trading = () => this.scene.trade?.theirs.agent === target;
    if (trading()) return true;
    const name = nameOf(this.mirror, target);
    this.current.value = {
      text: t("page-notice-awaiting-trade", { target: nounOf(this.mirror, target) }),
      route: [],
    };
    const proposed = ({ conversation, agent }: Scene) =>
      !!conversation?.trade_invitations.some(([from, to]) => from === agent && to === target);
    if (!(await this.invite({ type: "trade", target }, proposed, live))) return false;
    return trading() || this.fail(t("page-notice-no-trade", { name }));
  }

  /** Invites somebody, and waits while the invitation stands. False if refused or stopped. */
  private async invite(
    action: { type: "converse" | "trade"; target: string },
    stands: (scene: Scene) => boolean,
    live: () => boolean,
  ): Promise<boolean> {
    this.invited = action.target;
    const sent = await this.send(action, live);
    if (sent) await until(() => !live() || !stands(this.mirror.scene.value));
    if (live()) this.invited = null;
    return sent && live();
  }

  private fail(text: string): false {
    this.notices.reply("bad", text);
    return false;
  }
}
