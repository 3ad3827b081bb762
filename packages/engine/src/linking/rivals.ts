/** Tools or formats that do one job, so that choosing one for a subject drops the others. */
export type Family = ReadonlySet<string>;

const FAMILIES: readonly Family[] = [
  "postgres mysql mariadb sqlite mongodb dynamodb cassandra redis valkey memcached rabbitmq kafka sqs nats duckdb s3",
  "npm pnpm yarn bun",
  "pip poetry uv pipenv conda pdm",
  "jest vitest mocha jasmine ava",
  "pytest unittest nose",
  "playwright cypress selenium puppeteer",
  "eslint biome oxlint",
  "prettier biome dprint",
  "flake8 pylint ruff",
  "webpack vite rollup esbuild parcel rspack",
  "react vue svelte angular solid preact",
  "express fastify koa hono nestjs",
  "django flask fastapi",
  "prisma drizzle typeorm sequelize knex kysely",
  "axios ky undici",
  "moment dayjs luxon temporal",
  "zod joi yup valibot ajv",
  "redux zustand mobx jotai",
  "rest graphql grpc trpc soap",
  "websocket websockets polling sse",
  "json yaml toml xml csv protobuf parquet",
  "jwt cookie cookies",
  "bcrypt scrypt argon2 pbkdf2",
  "stripe paypal braintree adyen",
  "heroku vercel netlify aws gcp azure",
  "maven gradle bazel",
  "tabs spaces",
  "rebase squash",
].map((family) => new Set(family.split(" ")));

/** The families that a lower-case word belongs to, which are compared by identity. */
export function familiesOf(word: string): Family[] {
  return FAMILIES.filter((family) => family.has(word));
}
