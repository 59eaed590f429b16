/** Kept apart from the text around it, whichever way it is written, and from a translator. */
export const PersonName = ({ name }: { name: string }) => (
  <bdi class="person" translate={false}>
    {name}
  </bdi>
);
