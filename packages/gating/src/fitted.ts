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
    intercept: -0.27,
    coefficients: {
      match: 0.4,
      sharedWords: 0.93,
      requestCoverage: 2.27,
      summaryCoverage: 2.16,
      phrases: 0.34,
      pathMatch: 0.5,
      fileNamed: 0.17,
      lookalikes: -1.34,
      background: -0.92,
      promptWeight: -0.91,
      memoryLength: -0.55,
      storeSize: -0.12,
      lookup: 10.4,
      similarity: 5.88,
    },
  },
  reworded: {
    intercept: -4.56,
    coefficients: {
      similarity: 8.45,
      similarityMargin: 10.97,
      promptWeight: -0.3,
      memoryLength: -0.07,
      storeSize: -0.4,
    },
  },
};

/** Each gives 92.5% silence on unrelated prompts of a project left out of the fit. */
export const PUSH_THRESHOLDS = { lexical: 0.4, hybrid: 0.54 };
