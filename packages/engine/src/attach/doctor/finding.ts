export interface Finding {
  readonly subject: string;
  /** Only a fault means that something is broken. */
  readonly level: "ok" | "advice" | "fault";
  /** Advice and faults include the remedy. */
  readonly message: string;
}

export type Verdict = Omit<Finding, "subject">;

export const ok = (message: string): Verdict => ({ level: "ok", message });
export const advice = (message: string): Verdict => ({ level: "advice", message });
export const fault = (message: string): Verdict => ({ level: "fault", message });
