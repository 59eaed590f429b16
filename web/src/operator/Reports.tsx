import { useAnswer } from "./api";
import { Pager, usePages, When } from "./bits";
import { kick } from "./orders";
import { beat, useSight } from "./state";

export function Reports() {
  const { world } = useSight();
  const pages = usePages();
  const reports = useAnswer("reports", { cursor: pages.cursor, limit: 20 }, beat.value);
  return (
    <>
      <ul class="rows" aria-label="Reports" tabIndex={0} key={pages.cursor}>
        {reports?.rows.map((report) => (
          <li key={report.id} class="report">
            <div class="caption">
              <When time={report.time} />
              <h3>
                {report.reporter} reported {report.target}
              </h3>
              {world.live && (
                <button class="danger" onClick={() => kick(report.target)}>
                  Kick {report.target}
                </button>
              )}
            </div>
            <div>
              <small>As {report.reporter} quotes it</small>
              <blockquote>{report.quote || "Nothing was quoted."}</blockquote>
            </div>
            <div>
              <small>What {report.target} had last said, on the record</small>
              {report.speech.map((line, at) => (
                <p key={at}>
                  <When time={line.time} /> {line.text}
                </p>
              ))}
              {report.speech.length === 0 && <p>Nothing at all.</p>}
            </div>
          </li>
        ))}
        {reports?.total === 0 && <li class="empty">Nobody has reported anybody's speech.</li>}
      </ul>
      <Pager pages={pages} next={reports?.next ?? null} />
    </>
  );
}
