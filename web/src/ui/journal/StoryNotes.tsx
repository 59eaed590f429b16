/** What the editor says about a story in a town with lies. */
import {
  accountsOf,
  contradictions,
  contradicts,
  differingTerms,
  inVersion,
  isDenial,
} from "../../mirror/accounts";
import { asHeard, type Story, storyIn, type Value } from "../../mirror/story";
import { tellingsOf } from "../../mirror/testimony";
import type { FactCopy, Version } from "../../protocol";
import { usePlayer } from "../../state/context";
import { asString } from "../../util";
import { type Choice, SelectField } from "../../widgets/Select";
import { Sentence } from "../../widgets/Sentence";
import { rich, t } from "../../words/catalogue";
import { nameOf, nounOf } from "../../words/names";
import { marking, plain, sentence, withoutTerm } from "../../words/facts";

interface Props {
  fact: FactCopy;
  story: Story;
  onChange: (story: Story) => void;
  locked?: boolean;
}

/** The terms in which the story leaves what the player goes by. */
export const departures = (fact: FactCopy, story: Story): string[] => [
  ...Object.keys(story.alter ?? {}).filter((path) => story.alter?.[path] !== fact.terms[path]),
  ...contradictions(asHeard(fact, story), fact),
];

export function AccountChoice({ fact, story, onChange, locked }: Props) {
  const { mirror } = usePlayer();
  const choices = accountsOf(fact).map((account): Choice => {
    const words = plain(sentence(mirror, inVersion(fact, account)));
    return [
      String(account.at),
      t("page-journal-account-of", { name: nameOf(mirror, account.source), words }),
    ];
  });
  // A lone account of something unseen is the copy.
  if (choices.length < (fact.witnessed ? 1 : 2)) return null;
  return (
    <SelectField
      label={t("page-journal-whose")}
      blank={fact.invented ? t("page-journal-own-story") : t("page-journal-believed")}
      choices={choices}
      disabled={locked}
      value={String(story.account ?? "")}
      onChange={(at) => onChange(storyIn({ account: at ? Number(at) : undefined }))}
    />
  );
}

/** How the story stands to what the player believes. */
export function Candour({ fact, story }: Pick<Props, "fact" | "story">) {
  const { mirror } = usePlayer();
  const departs = departures(fact, story);
  if (fact.invented) return <p class="candour">{t("page-journal-candour-invented")}</p>;
  if (!departs.length) return null;
  const isGuess = (path: string) =>
    sentence(mirror, fact).some(({ term, role }) => term?.path === path && role === "gap") ||
    !!fact.masked?.includes(path);
  const clashes = contradicts(asHeard(fact, story), fact);
  if (!clashes && departs.every(isGuess)) {
    return <p class="candour">{t("page-journal-candour-guess")}</p>;
  }
  return (
    <p class="candour">
      {rich("page-journal-candour-lie", {
        fact: <Sentence parts={marking(sentence(mirror, fact), departs).map(withoutTerm)} />,
      })}
    </p>
  );
}

/** Those who were told different things may compare them. */
export function Reminder({
  fact,
  story,
  onChange,
  locked,
}: Omit<Props, "onChange"> & Partial<Props>) {
  const { mirror } = usePlayer();
  const heard = asHeard(fact, story);
  const before = tellingsOf(mirror, fact).findLast(
    (it) => it.speaker === mirror.me && !it.reported && contradicts(it.version, heard),
  );
  if (!before) return null;
  const { version, telling } = before;
  const listener = asString(telling.terms.target);
  const parts = marking(sentence(mirror, inVersion(fact, version)), contradictions(version, heard));
  return (
    <div class="row reminder">
      <p class="quiet">
        {rich("page-journal-told-otherwise", {
          listener: listener ? nounOf(mirror, listener) : t("page-journal-somebody"),
          fact: <Sentence parts={parts.map(withoutTerm)} />,
        })}
      </p>
      {onChange && !isDenial(version) && !fact.denied && !version.terms.fact && (
        <button
          type="button"
          class="small"
          disabled={locked}
          onClick={() => onChange(repeating(fact, version))}
        >
          {t("page-journal-keep-to-that")}
        </button>
      )}
    </div>
  );
}

/** The story that makes the player's copy into this version. */
function repeating(fact: FactCopy, version: Version): Story {
  const guessed = Object.keys(version.terms).filter((term) => !(term in fact.terms));
  const changed = [...differingTerms(version, fact), ...guessed];
  return storyIn({
    hide: Object.keys(fact.terms).filter((term) => !(term in version.terms)),
    alter: Object.fromEntries(changed.map((term) => [term, version.terms[term] as Value])),
  });
}
