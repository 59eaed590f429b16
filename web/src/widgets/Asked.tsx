import type { QuestionView } from "../protocol";
import { usePlayer } from "../state/context";
import { question } from "../words/facts";
import { Sentence } from "./Sentence";

/** A question's words. It quotes a fact as the asker told it. */
export function Asked({ asked: { id, pattern } }: { asked: QuestionView }) {
  const { mirror, talkLog } = usePlayer();
  return <Sentence parts={question(mirror, pattern, talkLog.toldWith(id))} />;
}
