import { Checkbox } from "../widgets/Checkbox";
import { useQuery } from "./api";
import { giveOrder } from "./orders";
import { Sanctions } from "./People";
import { filters, opened, search } from "./place";
import type { Line, Report } from "./replies";
import { refreshes, useShownWorld } from "./state";
import { Awaited, Pager, SearchBox, usePages, When } from "./widgets";

function Said({ line, after }: { line: Line; after?: Line }) {
  const skipped = after ? line.number - after.number - 1 : 0;
  return (
    <>
      {skipped > 0 && <p class="faint">… {skipped} more …</p>}
      <p>
        <When time={line.time} /> {line.quoted ? <mark>{line.text}</mark> : line.text}
      </p>
    </>
  );
}

function ReportCard({ report }: { report: Report }) {
  const { world, writable } = useShownWorld();
  const { id, reporter, target, agent, quote, speech, closed } = report;
  const turn = () =>
    giveOrder(
      closed ? "reopen_report" : "close_report",
      { world: world.world, report: id },
      closed ? "The report is open again." : "The report is closed, and stays on the record.",
    );
  return (
    <li class={closed ? "report closed" : "report"}>
      <div class="caption">
        <When time={report.time} />
        <h3>
          {reporter} reported {target}
        </h3>
        <span class={closed ? "tag" : "tag failed"}>{closed ? "closed" : "open"}</span>
      </div>
      <div class="caption">
        {writable && (
          <button onClick={() => void turn()}>{closed ? "Reopen" : "Close the report"}</button>
        )}
        <Sanctions id={agent} name={target} />
      </div>
      <div>
        <small>As {reporter} quotes it</small>
        <blockquote>{quote || "Nothing was quoted."}</blockquote>
        {quote && !speech.some((line) => line.quoted) && (
          <p class="fault">{target} is not on record as having said these words.</p>
        )}
      </div>
      <div>
        <small>What {target} had said, on the record</small>
        {speech.map((line, at) => (
          <Said key={line.number} line={line} after={speech[at - 1]} />
        ))}
        {speech.length === 0 && <p>Nothing at all.</p>}
        <button class="link" onClick={() => (opened.value = { kind: "speech", id: agent })}>
          All that they have said
        </button>
      </div>
    </li>
  );
}

export function Reports() {
  const onlyOpen = filters.reports.value === "open";
  const pages = usePages(search.value, onlyOpen);
  const asked = { text: search.value, status: onlyOpen && "open", cursor: pages.cursor, limit: 20 };
  const reports = useQuery("reports", asked, refreshes.value);
  return (
    <>
      <div class="filters">
        <SearchBox />
        <Checkbox
          class="faint"
          checked={onlyOpen}
          onToggle={() => (filters.reports.value = onlyOpen ? "all" : "open")}
        >
          Hide closed reports
        </Checkbox>
      </div>
      <ul class="rows" aria-label="Reports" tabIndex={0} key={pages.cursor}>
        {reports?.rows.map((report) => (
          <ReportCard key={report.id} report={report} />
        ))}
        {reports?.rows.length === 0 && (
          <li class="empty">
            {reports.total ? "No reports to show." : "Nobody has reported anybody's speech."}
          </li>
        )}
      </ul>
      <Pager pages={pages} next={reports?.next ?? null} />
    </>
  );
}

export function Speech({ id }: { id: string }) {
  const pages = usePages();
  const said = useQuery("speech", { id, cursor: pages.cursor, limit: 100 });
  if (!said) return <Awaited answer={said} />;
  return (
    <>
      <h3 class="headline">{said.name}, newest first</h3>
      {said.rows.map((line) => (
        <Said key={line.number} line={line} />
      ))}
      {said.rows.length === 0 && <p class="empty">Nothing at all.</p>}
      <Pager pages={pages} next={said.next} />
    </>
  );
}
