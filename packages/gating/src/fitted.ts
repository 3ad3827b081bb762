// Written by bench/gate/fit.mjs. Fit again after any change to the analyzer or the features.

/** Logistic models of relevance. */
export const FITTED = {
  lexical: {
    intercept: -0.78,
    coefficients: {
      match: 1.09,
      sharedWords: 1.31,
      thin: -0.6,
      requestCoverage: 2.19,
      summaryCoverage: 3.6,
      phrases: 0.32,
      pathMatch: 0.37,
      fileNamed: 0.16,
      lookalikes: -1.12,
      background: -1.11,
      promptWeight: -1.01,
      memoryLength: -0.5,
      storeSize: 0.01,
      lookup: 9.01,
    },
  },
  hybrid: {
    intercept: -0.72,
    coefficients: {
      match: 0.65,
      sharedWords: -0.08,
      thin: -0.34,
      requestCoverage: 1.56,
      summaryCoverage: 0.84,
      phrases: 0.33,
      pathMatch: 0.34,
      fileNamed: 0.17,
      lookalikes: -0.69,
      uniquePairs: 0.8,
      background: -1.02,
      promptWeight: -0.89,
      memoryLength: -0.66,
      breadth: 0.28,
      storeSize: 0,
      lookup: 8.72,
      similarity: 6.56,
    },
  },
  reworded: {
    intercept: -5.52,
    coefficients: {
      similarity: 8.12,
      similarityMargin: 10.84,
      promptWeight: -0.28,
      storeSize: -0.29,
    },
  },
};

/** Set for 93% and 91.25% silence on unrelated prompts of a project left out of the fit. */
export const PUSH_THRESHOLDS = { lexical: 0.38, hybrid: 0.34 };
