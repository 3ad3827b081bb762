/** Everything that the page shows. Any text in it is shown as text. */
export interface DashboardData {
  /** The local day, as YYYY-MM-DD, on which the charts end. */
  readonly today: string;
  /** The same billed dollars, divided three ways. */
  readonly spend: Readonly<Record<Split, readonly DailySpend[]>>;
  /** More was spent than `spend` shows, as on a model with no price. */
  readonly lowerBound?: boolean;
  /** Shown under the spend chart: what the figures leave out or assume. */
  readonly notes: readonly string[];
  readonly cacheMisses: readonly CacheMisses[];
  /** Newest first. */
  readonly receipts: readonly Receipt[];
  readonly trial?: Trial;
  /** Newest first. */
  readonly memories: readonly Memory[];
}

export type Split = "tokenClass" | "model" | "project";

export interface DailySpend {
  /** YYYY-MM-DD. */
  readonly day: string;
  readonly name: string;
  readonly costUsd: number;
}

export interface CacheMisses {
  readonly cause: string;
  readonly count: number;
  /** Paid above what reading the same tokens from the cache would have cost. */
  readonly extraUsd: number;
}

export interface Receipt {
  /** YYYY-MM-DD. */
  readonly day: string;
  readonly sessionId: string;
  readonly channel: string;
  /** The memories or files that were sent, each with the reason if there is one. */
  readonly items: readonly { readonly title: string; readonly reason?: string }[];
  readonly delivery: string;
  readonly used: boolean;
  /** A cache miss followed it. */
  readonly possibleMiss: boolean;
  readonly estimatedTokens: number;
  /** Absent if its delivery, or the price of its model, is unknown. */
  readonly estimatedCostUsd?: number;
}

export interface Trial {
  readonly headline: string;
  readonly detail: string;
  readonly metrics: readonly {
    readonly name: string;
    /** The change when notes are sent, in percent. Absent while it cannot be bounded. */
    readonly effect?: { readonly percent: number; readonly low: number; readonly high: number };
  }[];
}

export interface Memory {
  readonly id: string;
  readonly project: string;
  readonly kind: string;
  /** YYYY-MM-DD. */
  readonly day: string;
  readonly title: string;
  readonly text: string;
  readonly files: readonly string[];
  readonly supersededBy?: string;
  readonly solvedBy?: string;
}
