import { humanDuration } from "../../kube/age.ts";
import { HOUR, MINUTE } from "../../kube/duration.ts";
import { clipped } from "../printable.ts";
import type { Details, Moment } from "./details.ts";
import { type Markup, markup } from "./markup.ts";
import { ago, badge, objectName, type Section, table } from "./parts.ts";

const LANES = { restart: "Restarts", event: "Events", state: "State changes" } as const;
const DAY = 24 * HOUR;
const TICKS = [MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY];
const SLOTS = 80;
const LANE_HEIGHT = 30;
const MAX_ROWS = 500;

/** Ages are on a logarithmic scale, so that the last minutes and the last month are both legible. */
function scaleFor(oldest: number): (age: number) => number {
  const depth = (age: number): number => Math.log1p(Math.max(0, age) / MINUTE);
  return (age) => Math.round(SLOTS * (1 - depth(age) / depth(oldest)));
}

function across(slot: number): string {
  return `${(3 + (94 * slot) / SLOTS).toFixed(1)}%`;
}

/** One dot for all that share a slot, so that the chart's size does not follow the number of events. */
function dotsOf(moments: Moment[], y: number, slotOf: (moment: Moment) => number, now: number): Markup[] {
  const dots = new Map<string, { first: Moment; amount: number }>();
  for (const moment of moments) {
    const id = `${slotOf(moment)} ${moment.isTrouble}`;
    const { first, amount } = dots.get(id) ?? { first: moment, amount: 0 };
    dots.set(id, { first, amount: amount + 1 });
  }
  return [...dots.values()].map(({ first, amount }) => {
    const radius = Math.min(10, 4 + Math.log2(amount)).toFixed(1);
    const title = `${ago(first.time, now)}: ${first.label}, ${first.subject.name}`;
    return markup`<circle class="${first.isTrouble ? "bad" : "calm"}" cx="${across(slotOf(first))}" cy="${y}" r="${radius}">
      <title>${clipped(title, 200)}${amount > 1 && ` and ${amount - 1} more`}</title>
    </circle>`;
  });
}

function chartOf(moments: Moment[], now: number): Markup {
  const oldest = Math.max(10 * MINUTE, now - (moments.at(-1)?.time ?? now));
  const slotAt = scaleFor(oldest);
  const bottom = Object.keys(LANES).length * LANE_HEIGHT;
  const ticks = [0, ...TICKS.filter((age) => age <= oldest)].map((age) => {
    const x = across(slotAt(age));
    const label = age === 0 ? "0" : age === MINUTE ? "1m" : age === HOUR ? "1h" : humanDuration(age);
    return markup`<line x1="${x}" x2="${x}" y1="0" y2="${bottom}"/><text x="${x}" y="${bottom + 15}">${label}</text>`;
  });
  const dots = Object.keys(LANES).map((lane, at) =>
    dotsOf(
      moments.filter((moment) => moment.lane === lane),
      (at + 0.5) * LANE_HEIGHT,
      ({ time }) => slotAt(now - time),
      now,
    ),
  );
  return markup`<div class="card chart" role="img" aria-label="When things happened; the table below has the same">
    <div>${Object.values(LANES).map((title) => markup`<div>${title}</div>`)}</div>
    <svg height="${bottom + 20}">${ticks}${dots}</svg>
  </div>`;
}

export function timelineSection({ moments }: Details, now: number): Section {
  // Where not all fit, routine gives way to trouble.
  const ranked = moments.toSorted((a, b) => Number(b.isTrouble) - Number(a.isTrouble));
  const items = [...ranked.slice(0, MAX_ROWS).sort((a, b) => b.time - a.time), ...ranked.slice(MAX_ROWS)];
  return {
    id: "timeline",
    title: "Timeline",
    lead: "Times count back from the collection. Filled dots are trouble. A cluster remembers only the last restart and state change of each object.",
    body: moments.length > 0 && [
      chartOf(moments, now),
      table({
        columns: { When: "narrow", What: "medium", Object: "wide", Message: "rest" },
        items,
        limit: MAX_ROWS,
        rowOf({ time, lane, isTrouble, subject, label, message }) {
          const tone = isTrouble ? "bad" : lane === "state" && label.endsWith("=True") ? "good" : "plain";
          const stamp = new Date(time).toISOString();
          const when = markup`<time datetime="${stamp}" title="${stamp}">${ago(time, now)}</time>`;
          return { tone, cells: [when, badge(tone, clipped(label, 60)), objectName(subject), message] };
        },
      }),
    ],
  };
}
