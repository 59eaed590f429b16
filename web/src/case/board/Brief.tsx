import { t } from "../../words/catalogue";
import { Dialog } from "../parts/Dialog";
import { ItemPicture } from "../parts/pictures";
import type { View } from "../state/types";

export const DeedList = ({ view }: { view: View }) => (
  <ol class="deed-list grow">
    {view.story.deeds.map((deed) => (
      <li key={deed}>{deed}</li>
    ))}
  </ol>
);

export const Rules = ({ view }: { view: View }) => (
  <>
    <h2 class="eyebrow">{t("page-case-who-lies")}</h2>
    <ul class="rules">
      {view.story.rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  </>
);

export function Brief({ view, onClose }: { view: View; onClose: () => void }) {
  return (
    <Dialog title={view.story.title} onClose={onClose}>
      <p class="prose">{view.story.text}</p>
      <div class="row certain">
        <ItemPicture view={view} />
        <DeedList view={view} />
      </div>
      <Rules view={view} />
      <div class="stack foot">
        <p>
          <b>{t("page-case-how", { count: view.brief.questions })}</b>
        </p>
        <button class="primary large" onClick={onClose}>
          {t("page-case-begin")}
        </button>
      </div>
    </Dialog>
  );
}
