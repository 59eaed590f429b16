import { Icon } from "../../art/Icon";
import { Emblem } from "../../art/people/factions";
import { usePlayer } from "../../state/context";
import { NoticeLine } from "../../widgets/Notices";
import { t } from "../../words/catalogue";
import { ladder, nounOf, standing } from "../../words/names";
import { Laws } from "./Laws";
import { Recap } from "./Recap";

export function SelfPanel({ onLogOut }: { onLogOut?: () => void }) {
  const { mirror, uiState } = usePlayer();
  const { name, faction, rank } = mirror.scene.value;
  const muted = uiState.muted.value;
  return (
    <div class="stack">
      <div class="row">
        {faction && <Emblem faction={faction} size={44} />}
        <div class="grow">
          <p class="eyebrow">{standing(mirror, mirror.me, rank)}</p>
          <h3>
            <bdi translate={false}>{name}</bdi>
          </h3>
        </div>
      </div>
      <Ranks />
      <Laws laws={mirror.about.laws} faction={faction} />
      <PastNotices />
      <Recap />
      {muted.length > 0 && <h3 class="eyebrow">{t("page-self-muted")}</h3>}
      <div class="buttons">
        {muted.map((agent) => (
          <button key={agent} onClick={() => uiState.toggleMute(agent)}>
            {t("page-self-unmute", { target: nounOf(mirror, agent) })}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button onClick={() => (uiState.dialog.value = { kind: "actions" })}>
          {t("page-self-actions")}
        </button>
        {onLogOut && <button onClick={onLogOut}>{t("page-log-out")}</button>}
      </div>
    </div>
  );
}

function PastNotices() {
  const past = usePlayer().notices.history.value;
  if (!past.length) return null;
  return (
    <details class="past-notices">
      <summary>{t("page-self-notices")}</summary>
      {past.map((notice) => (
        <NoticeLine key={notice.id} {...notice} />
      ))}
    </details>
  );
}

function Ranks() {
  const { mirror } = usePlayer();
  const { rank } = mirror.scene.value;
  const steps = ladder(mirror);
  const next = steps.find((step) => step.rank > rank);
  const floor = steps.findLast((step) => step.rank <= rank)?.rank ?? 0;
  if (!steps.length) return null;
  return (
    <>
      {next && (
        <label class="field">
          {t("page-self-to-next-title", { count: next.rank - rank, title: next.title })}
          <progress value={rank - floor} max={next.rank - floor} />
        </label>
      )}
      <ul class="ranks">
        {steps.map((step) => (
          <li key={step.title} class={step.rank <= rank ? "row earned" : "row"}>
            <Icon name={step.rank <= rank ? "rank" : "lock"} size={18} />
            <div class="grow">
              <strong>{step.title}</strong>{" "}
              <span class="quiet">
                {step.rank <= rank
                  ? t("page-self-earned")
                  : t("page-self-at-rank", { rank: step.rank })}
              </span>
              <p class="quiet">{step.unlocks.join(" ")}</p>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
