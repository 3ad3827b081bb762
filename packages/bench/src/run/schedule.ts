/** One session to run. */
export interface Trial {
  readonly task: string;
  readonly arm: string;
  readonly model?: string;
  readonly replicate: number;
  /** It only fills the cache, and is discarded. */
  readonly warmUp: boolean;
}

export interface Design {
  readonly tasks: readonly string[];
  readonly arms: readonly string[];
  /** Defaults to the client's own choice. */
  readonly models?: readonly string[];
  readonly replicates?: number;
  /** In place of `replicates`: this many pairs for each model, dealt out over the tasks. */
  readonly cases?: number;
  /** Chooses the arm that goes first. */
  readonly seed?: number;
}

const DEFAULT_REPLICATES = 3;

/**
 * The order of sessions. A task's runs stay together behind its warm-ups, so that the cache is
 * still warm for them, and the arms take turns at going first.
 */
export function schedule(design: Design): Trial[] {
  const { tasks, arms, models = [undefined], replicates = DEFAULT_REPLICATES, seed = 0 } = design;
  const cases = design.cases ?? replicates * tasks.length;
  return models.flatMap((model) =>
    tasks.flatMap((task, index) => {
      const round = (replicate: number, warmUp: boolean): Trial[] => {
        const first = (seed + index + replicate) % arms.length;
        const order = [...arms.slice(first), ...arms.slice(0, first)];
        return order.map((arm) => ({ task, arm, model, replicate, warmUp }));
      };
      const length = Math.ceil((cases - index) / tasks.length);
      const rounds = Array.from({ length }, (_, replicate) => round(replicate, false));
      return length > 0 ? [round(0, true), ...rounds].flat() : [];
    }),
  );
}
