import { batch, signal } from "@preact/signals";
import { adoptArt } from "../art/theme";
import { Mirror } from "../mirror/mirror";
import { Connection, FAILOVER_MS, UNREACHABLE } from "../net/connection";
import { servers } from "../net/servers";
import type { Token } from "../net/token";
import { confirm } from "../page/confirm";
import type { About, Ended, JoinRequest, Refusal, Update } from "../protocol";
import { t } from "../words/catalogue";
import { adoptMessages } from "../words/loading";
import { Player } from "./player";

/** "resuming" is a join by token, at the start or after a lost connection. */
export type Phase = "loading" | "out" | "joining" | "resuming" | "playing" | "taken_over";

const RETRY_SECONDS = 2;
const TEMPORARY_CODES = new Set(["disconnected", "unavailable", "moved", "too_fast"]);

/** Getting into a world and staying there: joining, resuming, takeover and leaving. */
export class Session {
  readonly phase = signal<Phase>("loading");
  readonly about = signal<About | null>(null);
  readonly player = signal<Player | null>(null);
  /** Why the player is not in the world. */
  readonly problem = signal("");

  private credentials: JoinRequest | null = null;
  private signInBegan = 0;
  /** Updates that overtook the reply to a join, which is handled a moment after it arrives. */
  private early: Update[] = [];
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly connection = new Connection({
    up: () => void this.enter(),
    down: () => this.interrupt(UNREACHABLE),
    updates: (updates) => this.receive(updates),
  });

  /** A study hands over its own token, which is then kept nowhere. */
  constructor(
    private readonly world: string | null,
    private readonly token: Pick<Token, "value">,
  ) {}

  async start(): Promise<void> {
    const about = await this.connection.about(this.world);
    if (about.ok) await adoptMessages(about);
    if (this.phase.peek() !== "loading") return;
    this.problem.value = about.ok ? "" : about.message;
    if (about.ok) {
      adoptArt(about.art);
      this.about.value = about;
      if (this.token.value) this.resume();
      else this.phase.value = "out";
    } else if (TEMPORARY_CODES.has(about.code)) {
      const seconds = about.retry_after ?? RETRY_SECONDS;
      this.retry = setTimeout(() => void this.start(), seconds * 1000);
    }
  }

  join(name: string, password: string, faction: string | null): void {
    this.signIn({ name, password, faction, check_spelling: true });
  }

  private signIn(credentials: JoinRequest): void {
    if (this.phase.peek() === "joining") return;
    this.credentials = credentials;
    this.signInBegan = performance.now();
    this.problem.value = "";
    this.phase.value = "joining";
    this.connection.open();
  }

  resume(): void {
    this.phase.value = "resuming";
    this.connection.open();
  }

  async logOut(): Promise<void> {
    const player = this.player.peek();
    if (!player) return;
    const { warnings } = player;
    if (!(await warnings.agrees(() => warnings.forLeavingGame(t("page-log-out"))))) return;
    await this.connection.request("logout", { agent: player.mirror.me });
    this.leave("");
  }

  /** Hangs up, and leaves the token good. */
  close(): void {
    this.stop("out");
  }

  private async enter(): Promise<void> {
    clearTimeout(this.retry);
    this.early = [];
    const about = this.about.peek();
    const credentials = this.credentials ?? { token: this.token.value };
    const reply = await this.connection.request("join", { ...credentials, world: this.world });
    if (!about || !["joining", "resuming"].includes(this.phase.peek())) return;
    // The server has been started again with another scenario, or in another language.
    if (!reply.ok && reply.code === "unknown_world" && !this.world) {
      location.reload();
      return;
    }
    if (!reply.ok) {
      const typed = this.credentials;
      this.interrupt(reply.code === "similar_name" ? { ...reply, message: "" } : reply);
      if (reply.code === "similar_name" && typed) await this.offerNewCharacter(typed, reply);
      return;
    }
    this.credentials = null;
    this.token.value = reply.token;
    batch(() => {
      const player = this.player.peek();
      if (player) void player.resume(reply.view);
      else this.player.value = new Player(this.connection, new Mirror(about, reply.view));
      this.phase.value = "playing";
    });
    this.receive(this.early.splice(0));
    this.connection.joined();
  }

  private async offerNewCharacter(typed: JoinRequest, { message }: Refusal): Promise<void> {
    const question = t("page-join-similar", { problem: message });
    if (
      await confirm({ question, yes: t("page-join-similar-yes"), no: t("page-join-similar-no") })
    ) {
      this.signIn({ ...typed, check_spelling: false });
    }
  }

  /** A join by token outlasts passing trouble. A join from the form reports it at once. */
  private interrupt(refusal: Refusal): void {
    if (!["joining", "resuming", "playing"].includes(this.phase.peek())) return;
    // In a cluster the connection is already on its way to the next server.
    const underWay =
      servers.clustered && TEMPORARY_CODES.has(refusal.code) && refusal.code !== "too_fast";
    if (this.credentials && underWay && performance.now() - this.signInBegan < FAILOVER_MS) return;
    if (this.credentials || !TEMPORARY_CODES.has(refusal.code)) {
      this.leave(refusal.message);
      return;
    }
    this.player.peek()?.dropPlans();
    this.phase.value = "resuming";
    clearTimeout(this.retry);
    if (underWay) return;
    this.retry = setTimeout(() => void this.enter(), (refusal.retry_after ?? RETRY_SECONDS) * 1000);
  }

  private receive(updates: Update[]): void {
    for (const update of updates) {
      if (update.ended) this.end(update.ended);
      else if (this.phase.peek() !== "playing") this.early.push(update);
      else if (!this.player.peek()?.receive(update)) this.reconnect();
    }
  }

  private reconnect(): void {
    this.player.peek()?.dropPlans();
    this.connection.close();
    this.resume();
  }

  private end({ code, message }: Ended): void {
    if (code === "taken_over") this.stop("taken_over");
    else this.leave(code === "logged_out" ? "" : message);
  }

  private leave(problem: string): void {
    this.token.value = null;
    this.credentials = null;
    batch(() => {
      this.stop("out");
      this.player.value = null;
      this.problem.value = problem;
    });
  }

  private stop(phase: Phase): void {
    clearTimeout(this.retry);
    this.player.peek()?.dropPlans();
    this.phase.value = phase;
    this.connection.close();
  }
}
