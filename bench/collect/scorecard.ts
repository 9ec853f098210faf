import type { Cost } from "./contenders.ts";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

const shown = (value: number | undefined): string => (value === undefined ? "" : String(Number(value.toPrecision(3))));

/** The figures, and how they stand against the targets, as two Markdown tables. */
export class Scorecard {
  isMet = true;
  readonly #costs = [["setting", "what", "seconds", "CPU seconds", "peak MB", "bundle MB"]];
  readonly #targets = [["measure", "result", "target", "verdict"]];

  /** Of several runs: the median time, and the highest peak. */
  cost(setting: string, what: string, runs: Cost[]): Cost {
    const over = (field: keyof Cost, reduce: (values: number[]) => number): number | undefined =>
      field in runs[0] ? reduce(runs.map((run) => run[field] ?? 0)) : undefined;
    const cost = {
      seconds: median(runs.map(({ seconds }) => seconds)),
      cpuSeconds: over("cpuSeconds", median),
      peakMb: over("peakMb", (values) => Math.max(...values)),
      bundleMb: over("bundleMb", median),
    };
    this.#costs.push([setting, what, ...Object.values(cost).map(shown)]);
    console.error(`Measured ${what} (${setting}): ${runs.map(({ seconds }) => shown(seconds)).join(", ")} s`);
    return cost;
  }

  atMost(measure: string, value: number | undefined, limit: number): void {
    this.#judge([measure, shown(value), `at most ${limit}`], Number(value) <= limit);
  }

  atLeast(measure: string, value: number, limit: number): void {
    this.#judge([measure, shown(value), `at least ${limit}`], value >= limit);
  }

  print(): void {
    for (const [head, ...rows] of [this.#costs, this.#targets])
      console.log(`\n${[head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
  }

  #judge(cells: string[], isMet: boolean): void {
    this.isMet &&= isMet;
    this.#targets.push([...cells, isMet ? "met" : "MISSED"]);
  }
}
