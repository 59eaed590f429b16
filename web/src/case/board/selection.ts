/** A cell of the timeline, or with no time, the suspect at the head of its row. */
export interface Selection {
  suspect: string;
  time: number | null;
}

export const isSame = (a: Selection | null, b: Selection): boolean =>
  a?.suspect === b.suspect && a.time === b.time;
