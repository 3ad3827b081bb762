// Written by bench/gate/fit.mjs. Fit again after any change to the analyzer or the features.

/** Logistic models of relevance. */
export const FITTED = {
  lexical: {
    intercept: -1.03,
    coefficients: {
      match: 1.12,
      sharedWords: 1.4,
      thin: -0.91,
      requestCoverage: 2.2,
      summaryCoverage: 3.61,
      phrases: 0.32,
      pathMatch: 0.38,
      fileNamed: 0.16,
      lookalikes: -1.12,
      background: -1.08,
      promptWeight: -1.02,
      memoryLength: -0.5,
      storeSize: 0,
      lookup: 9.17,
    },
  },
  hybrid: {
    intercept: -1.71,
    coefficients: {
      match: 0.62,
      sharedWords: 1.06,
      thin: -0.31,
      requestCoverage: 1.48,
      summaryCoverage: 0.84,
      phrases: 0.36,
      pathMatch: 0.41,
      fileNamed: 0.16,
      lookalikes: -1.22,
      background: -1.05,
      promptWeight: -0.9,
      memoryLength: -0.48,
      storeSize: 0.03,
      lookup: 10.06,
      similarity: 6.49,
    },
  },
  reworded: {
    intercept: -5.52,
    coefficients: {
      similarity: 8.12,
      similarityMargin: 10.83,
      promptWeight: -0.28,
      memoryLength: 0,
      storeSize: -0.29,
    },
  },
};

/** Set for 93% and 91.5% silence on unrelated prompts of a project left out of the fit. */
export const PUSH_THRESHOLDS = { lexical: 0.37, hybrid: 0.37 };
