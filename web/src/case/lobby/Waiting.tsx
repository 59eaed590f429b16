import { Icon } from "../../art/Icon";

export const Waiting = ({ text }: { text: string }) => (
  <main class="waiting">
    <Icon name="search" size={56} />
    <p role="status">{text}</p>
  </main>
);
