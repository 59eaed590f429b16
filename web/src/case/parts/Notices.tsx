import { t } from "../../words/catalogue";
import { online } from "../state/api";
import { refusal } from "../state/game";
import { CloseButton } from "./Dialog";

export function Notices() {
  return (
    <div class="notices" role="alert">
      {!online.value && <p>{t("page-case-reconnecting")}</p>}
      {refusal.value && (
        <p>
          {refusal.value}
          <CloseButton onClose={() => (refusal.value = null)} />
        </p>
      )}
    </div>
  );
}
