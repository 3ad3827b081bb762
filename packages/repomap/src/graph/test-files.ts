import { fileNameOf } from "./layout.js";

const TEST_FOLDER =
  /(^|\/)(tests|__tests__|specs?|e2e|testdata|fixtures|[^/]+\.Tests?)\/|(^|\/)src\/test\/|^test\//;
/** Deeper down, `test/` is as often a library's support for its users' tests, as in `django/test`. */
const NESTED_TEST_FOLDER = /\/test\/.*(?<!\.py)$/;
const TEST_NAME =
  /^test_(?=.)|[._-](test|spec)s?(?=\.[^.]+$)|(?<=[a-z])Tests?(?=\.(java|cs|php|kt)$)/;

export function isTestFile(file: string): boolean {
  return (
    TEST_FOLDER.test(file) || NESTED_TEST_FOLDER.test(file) || subjectNameOf(file) !== undefined
  );
}

/** The name of the file that a test is named after: `cart.py` for `tests/test_cart.py`. */
export function subjectNameOf(file: string): string | undefined {
  const name = fileNameOf(file);
  return TEST_NAME.test(name) ? name.replace(TEST_NAME, "") : undefined;
}
