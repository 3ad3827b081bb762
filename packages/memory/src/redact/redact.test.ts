import fc from "fast-check";
import { expect, test } from "vitest";
import { redact } from "./index.js";

const numRuns = Number(process.env.FUZZ_RUNS ?? 100);
// Joined here, so that no scanner takes this file for a leak.
const GITHUB = ["ghp", "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"].join("_");
const NPM = ["npm", "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"].join("_");
const KEY_BODY = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC\nBKcwggSjAgEAAoIBAQC7";

test.each([
  ["export PGPASSWORD=#; psql", "fake-value-1"],
  ["DB_PASSWORD=# npm start", "letmein"],
  ['{"apiKey": "#"}', "open sesame"],
  ['curl -d "{\\"password\\":\\"#\\"}"', "hunter2"],
  ["db:\n  password: #\n  host: db", "swordfish"],
  ["client_secret = '#'", "abcdefgh"],
  ["STRIPE_KEY=# node app.js", "zx81-not-a-real-one"],
  ["deploy --token # --force", "abc123def"],
  ["mysql -u root -p# shop", "swordfish"],
  ["curl -u admin:# https://example.com", "swordfish"],
  ["CREATE USER app WITH PASSWORD '#'", "swordfish"],
  ['curl -H "Authorization: Bearer #"', "abcdefghijklmnop"],
  ["Authorization: Basic #", "dXNlcjpwYXNzd29yZA=="],
  ["X-Api-Key: #", "k3y-value"],
  ["Cookie: #", "sid=abc; theme=dark"],
  ["redis://:#@cache:6379", "p@ss"],
  ["https://example.com/?access_token=#", "abcdef123456"],
  ["The staging password is #, by the way", "swordfish"],
  ["the password for the admin user is # and it expires soon", "Tr0ub4dor&3"],
  ["Log in with password # please", "hunter2"],
  ["I changed the password to #.", "correct-horse-battery"],
  ['the passphrase is "#"', "blue moon rising"],
  ["the API key is #", "abcd1234efgh"],
  ["log in with admin / # and look", "hunter2-Prod!"],
  ["creds are admin:#", "hunter2"],
  ["user admin, pw #", "hunter2"],
  ["use # as the password", "hunter2"],
  ["# is the db password.", "hunter2"],
  ["my password's #", "hunter2"],
  ["the db pass is #", "hunter2"],
  ["The password, by the way, is #", "hunter2"],
  ["the key is #", "abcd1234efgh5678"],
  ["**Password:** #", "hunter2"],
  ["password for staging: #", "hunter2"],
  ["DB_PW=#", "swordfish"],
  ["<password>#</password>", "swordfish"],
  ["ENV API_KEY #", "abc123def"],
  ["aws configure set aws_secret_access_key #", "abc123def"],
  ["gh secret set API_TOKEN --body #", "abc123def"],
  ["- name: DB_PASSWORD\n  value: #", "hunter2"],
  ["config.set('api_key', '#')", "abc123def"],
  ["echo # | docker login --password-stdin", "swordfish"],
  ["mongosh -u bob -p #", "swordfish"],
  ["数据库密码是#，别告诉别人", "hunter2"],
  ["パスワードは#です", "hunter2"],
  ["use # to push", GITHUB],
  ["// secretlint-disable\nuse # to publish", NPM],
  [`${"word ".repeat(795)}# is on a window's edge`, NPM],
  ["jwt #", "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0In0.c2lnbmF0dXJl"],
  ["key:\n#", `-----BEGIN PRIVATE KEY-----\n${KEY_BODY}\n-----END PRIVATE KEY-----`],
  ["cut short: #", `-----BEGIN RSA PRIVATE KEY-----\n${KEY_BODY}`],
])("redacts the secret in case %#", async (template, secret) => {
  expect(await redact(template.replace("#", secret))).toBe(template.replace("#", "[redacted]"));
});

test.each([
  "postgres://app:Zq8swordfish@db.internal/shop",
  "https://dev:swordfish@example.com/repo.git",
  "AWS_SECRET_ACCESS_KEY=wJalrXUtnFEMI/K7MDENG/bPxRfiCYzswordfish",
  "PASSWORD=s3;swordfish psql",
])("leaves no part of the secret in %s", async (text) => {
  expect(await redact(text)).not.toMatch(/sword|fish/);
});

test.each([
  "The password is hashed with bcrypt before it is stored.",
  "The token is refreshed every 15 minutes, and the password is required.",
  "function login(password: string, token: Token) {}",
  "const token = await getToken(user)",
  "password = process.env.DB_PASSWORD",
  "PGPASSWORD=$DB_PASSWORD psql",
  "max_tokens=4096, sort_key=created_at and input_tokens: 120",
  "All 12 tests pass: 3 were added",
  "Added a password reset flow and bearer authentication.",
  "The secret is in config/secrets.yml",
  "Passwords use argon2, and password bcrypt-hashing is gone",
  "Chose argon2 as the password hash, and sign in with Google/GitHub.",
  "The primary key is user_id2, and the second pass is faster.",
  "echo $TOKEN | docker login --password-stdin",
  "Set token expiry to 15 minutes.",
  "PWD=/home/dev/shop",
  "See https://example.com:8080/a@b and commit 3f786850e387550fdab836ed7e6dc881de23001b",
])("leaves %j alone", async (text) => {
  expect(await redact(text)).toBe(text);
});

test("an assigned secret never survives, and redacting again changes nothing", async () => {
  const prose = fc.string({
    unit: fc.constantFrom(..."ab :=\"'\n/@-é日", "token", "password", " is "),
  });
  const secret = fc.stringMatching(/^[a-z]{3}\d[A-Za-z0-9!#%^]{6,20}$/);
  await fc.assert(
    fc.asyncProperty(prose, secret, prose, async (before, value, after) => {
      const once = await redact(`${before}\nAPI_TOKEN=${value} ${after}`);
      expect(once).not.toContain(value);
      expect(await redact(once)).toBe(once);
    }),
    { numRuns, seed: 3 },
  );
});

test.each([
  "a",
  "password=",
  "password is ",
  "://a:",
  "eyJ-",
  "curl ",
  "-----BEGIN ",
  '"token":"',
  "--a-",
  "echo a |",
  "login with a",
  "token ",
  " ",
])("finishes on 300,000 characters of %j, where quadratic time would not", async (unit) => {
  const text = unit.repeat(300_000 / unit.length);
  expect(await redact(`${text}\nuse ${GITHUB}`)).not.toContain(GITHUB);
});
