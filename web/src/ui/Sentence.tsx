import type { Part } from "../words/sentences";

export function Sentence({ parts }: { parts: Part[] }) {
  return (
    <>
      {parts.map(({ text, role }) =>
        role ? (
          <bdi class={role} title={role === "gap" ? "This part is not known" : undefined}>
            {text}
          </bdi>
        ) : (
          text
        ),
      )}
    </>
  );
}
