import type { ComponentChildren } from "preact";
import { Icon } from "../../art/Icon";
import { useModal } from "../../page/useModal";
import { t } from "../../words/catalogue";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function CloseButton({ onClose }: Pick<Props, "onClose">) {
  return (
    <button type="button" class="bare close" aria-label={t("page-close")} onClick={onClose}>
      <Icon name="close" />
    </button>
  );
}

export function Dialog({ title, onClose, children }: Props) {
  return (
    <dialog ref={useModal()} class="sheet stack" aria-label={title} onClose={onClose}>
      <div class="row">
        <h2 tabIndex={-1} autofocus>
          {title}
        </h2>
        <CloseButton onClose={onClose} />
      </div>
      {children}
    </dialog>
  );
}
