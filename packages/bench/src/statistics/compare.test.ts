import { describe, expect, test } from "vitest";
import { compare } from "../index.js";
import { ARMS, pairs } from "../testing/samples.js";

const times = (count: number, off, on) => Array.from({ length: count }, () => [off, on]);
const flagsOf = (rows) => compare(rows, ARMS).flags.map(({ code }) => code);

describe("differences", () => {
  test("gives the paired Student-t interval", () => {
    const rows = pairs(
      [{}, { costUsd: 2 }],
      [{ costUsd: 5 }, { costUsd: 7 }],
      [{ costUsd: 3 }, { costUsd: 6 }],
    );
    const { costUsd } = compare(rows, ARMS).metrics;
    // Differences of 1, 2 and 3 have mean 2 and deviation 1: the margin is 4.3027 / sqrt(3).
    expect(costUsd).toMatchObject({ pairs: 3, delta: 2, significant: false });
    expect(costUsd.low).toBeCloseTo(2 - 2.4841, 4);
    expect(costUsd.percent).toBeCloseTo(66.67, 2);
  });

  test("pairs by task, model and replicate, in any row order", () => {
    const rows = [
      ...pairs([{ model: "a" }, { model: "a", costUsd: 2 }]),
      ...pairs([
        { model: "b", costUsd: 10 },
        { model: "b", costUsd: 11 },
      ]),
      ...pairs([{ model: "c" }, { model: "d", costUsd: 99 }]),
    ];
    expect(compare(rows.toReversed(), ARMS).metrics.costUsd).toMatchObject({ pairs: 2, delta: 1 });
  });

  test("never makes a claim from one pair", () => {
    const { metrics } = compare(pairs([{}, { costUsd: 100 }]), ARMS);
    expect(metrics.costUsd).toMatchObject({ delta: 99, low: null, high: null, significant: false });
  });

  test("wants six pairs before equal differences in a count are a claim", () => {
    const turnsOver = (count) =>
      compare(pairs(...times(count, {}, { turns: 3 })), ARMS).metrics.turns;
    expect(turnsOver(5)).toMatchObject({ significant: false, pairsToSettle: 6 });
    expect(turnsOver(6).significant).toBe(true);
  });

  test("takes rounding error for no difference", () => {
    const rows = pairs(...times(9, { costUsd: 0.3 }, { costUsd: 0.1 + 0.2 }));
    expect(compare(rows, ARMS).metrics.costUsd).toMatchObject({ delta: 0, significant: false });
  });

  test("counts a crash against success, and never as a cheap run", () => {
    const crash = { passed: false, failure: "timed out", delivered: undefined, costUsd: 0.01 };
    const result = compare(pairs(...times(6, {}, crash), [{}, {}]), ARMS);
    expect(result.validity).toBe("valid");
    expect(result.success).toEqual({
      pairs: 7,
      onlyBaseline: 6,
      onlyTreatment: 0,
      significant: true,
    });
    expect(result.metrics.costUsd).toMatchObject({ pairs: 1, delta: 0 });
  });

  test("leaves an unknown cost out, and does not count it as zero", () => {
    const { metrics } = compare(pairs([{}, { costUsd: null }], [{}, {}]), ARMS);
    expect([metrics.costUsd.pairs, metrics.turns.pairs]).toEqual([1, 2]);
  });

  test("makes no claim about turns that were scripted", () => {
    const rows = pairs(...times(9, { offline: true }, { offline: true, turns: 1, costUsd: 2 }));
    const { turns, costUsd } = compare(rows, ARMS).metrics;
    expect([turns.significant, costUsd.significant]).toEqual([false, true]);
  });

  test("refuses a repeated run, and an arm or a task that it lacks", () => {
    const rows = pairs([{}, {}]);
    expect(() => compare([...rows, ...rows], ARMS)).toThrow(/two rows for fix #0/);
    expect(() => compare(rows, { ...ARMS, treatment: "On" })).toThrow(/no arm "On".*off, on/);
    expect(() => compare(rows, { ...ARMS, tasks: ["fox"] })).toThrow(/no task "fox"/);
    expect(() => compare(rows, { ...ARMS, treatment: "off" })).toThrow(/both arms/);
  });
});

describe("validity", () => {
  const silent = { treated: false, silent: true };

  test.each([
    [
      "one note never arrived",
      pairs([{}, {}], [{}, { delivered: false, passed: false }]),
      /not delivered in 1 of 2/,
    ],
    [
      "the control received the treatment",
      pairs([{}, {}], [{ delivered: true }, {}]),
      /contaminated/,
    ],
    ["the treatment saw what it rules out", pairs([{}, { contaminated: true }]), /contaminated/],
    ["no run was treated", pairs(...times(3, {}, { treated: false })), /any treatment/],
    ["the gate never spoke on a task with a memory", pairs([{}, silent]), /any treatment/],
    ["no run finished", pairs([{}, { failure: "crashed" }]), /finished: crashed/],
  ])("compares nothing when %s", (_, rows, reason) => {
    const result = compare(rows, ARMS);
    expect(result).toMatchObject({ validity: "invalid", metrics: {}, differences: [] });
    expect(result.reasons.join()).toMatch(reason);
  });

  test("keeps silent runs, and reports their rate", () => {
    const result = compare(
      pairs([{}, silent], [{}, silent], [{}, { treated: true, silent: false }]),
      ARMS,
    );
    expect(result).toMatchObject({ validity: "valid", treatment: { silent: 2, runs: 3 } });
    expect(result.metrics.costUsd.pairs).toBe(3);
  });

  test("accepts silence throughout when no task has anything to recall", () => {
    expect(compare(pairs([{}, { ...silent, controlTask: true }]), ARMS).validity).toBe("valid");
  });

  test("is unverified when a row lacks evidence", () => {
    expect(compare(pairs([{}, {}], [{}, { delivered: undefined }]), ARMS).validity).toBe(
      "unverified",
    );
  });

  test("lets one treatment be the baseline of another, if it was delivered", () => {
    const against = (delivered) =>
      compare(pairs([{ role: "treatment", delivered }, {}]), ARMS).validity;
    expect([against(true), against(false)]).toEqual(["valid", "invalid"]);
  });

  test.each([
    [{ firstCallTokens: 4700 }, /300 tokens smaller/],
    [{ toolsHash: "b" }, /changes the tool definitions/],
  ])("refuses as a baseline a placebo that is not really off: %j", (change, reason) => {
    const usual = { firstCallTokens: 5000, toolsHash: "a" };
    const [control, placebo] = pairs([
      { ...usual, role: "control" },
      { ...usual, role: "placebo", ...change },
    ]);
    const rows = [control, placebo, { ...placebo, arm: "tool", role: "treatment" }];
    expect(flagsOf(rows)).toEqual(["placebo-moved"]);
    expect(compare(rows, { baseline: "on", treatment: "tool" }).reasons.join()).toMatch(reason);
  });
});

describe("flags", () => {
  const costing = (...costs) => costs.map((costUsd) => [{}, { costUsd }]);

  test.each([
    [[], pairs(...costing(1.1, 1.2, 1.3))],
    [["one-pair"], pairs(...costing(1.01, 0.99, 3))],
    [["cold-cache"], pairs([{ coldStart: false }, { coldStart: true }])],
    [[], pairs([{ coldStart: true }, { coldStart: true }])],
    [["cold-cache"], pairs(...times(2, {}, { billedInputTokens: 3500 }), [{}, {}])],
    [["control-moved"], pairs([{ controlTask: true }, { costUsd: 1.5 }])],
    [["unpaired"], pairs([{}, {}], [{}, { task: "Fix" }])],
    [["unreconciled"], pairs([{}, { reconciled: false }])],
  ])("raises %j (case %#)", (codes, rows) => {
    expect(flagsOf(rows)).toEqual(codes);
  });

  test("notices a starting context that grew by more than the notes", () => {
    const grown = (estimatedNoteTokens) =>
      pairs([{ firstCallTokens: 9000 }, { firstCallTokens: 30_000, estimatedNoteTokens }]);
    expect(flagsOf(grown(100))).toEqual(["starting-context"]);
    expect(flagsOf(grown(21_000))).toEqual([]);
  });
});
