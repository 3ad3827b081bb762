// Written by bench/gate/fit.mjs. Fit again after any change to the analyzer or the features.

/** Logistic models of relevance. */
export const FITTED = {
  lexical: {
    intercept: 0.3,
    coefficients: {
      match: 1.22,
      sharedWords: 1.42,
      requestCoverage: 2.28,
      summaryCoverage: 3.62,
      phrases: 0.31,
      pathMatch: 0.4,
      fileNamed: 0.17,
      lookalikes: -1.27,
      background: -0.96,
      promptWeight: -1.22,
      memoryLength: -0.57,
      storeSize: -0.15,
      lookup: 9.81,
    },
  },
  hybrid: {
    intercept: -0.39,
    coefficients: {
      match: 0.6,
      sharedWords: 1.09,
      requestCoverage: 1.51,
      summaryCoverage: 0.79,
      phrases: 0.37,
      pathMatch: 0.44,
      fileNamed: 0.17,
      lookalikes: -1.35,
      background: -0.96,
      promptWeight: -1.04,
      memoryLength: -0.54,
      storeSize: -0.11,
      lookup: 10.65,
      similarity: 6.57,
    },
  },
  reworded: {
    intercept: -4.3,
    coefficients: {
      similarity: 8.18,
      similarityMargin: 10.81,
      promptWeight: -0.37,
      memoryLength: -0.05,
      storeSize: -0.42,
    },
  },
};

/** Each gives 92.5% silence on unrelated prompts of a project left out of the fit. */
export const PUSH_THRESHOLDS = { lexical: 0.4, hybrid: 0.42 };
