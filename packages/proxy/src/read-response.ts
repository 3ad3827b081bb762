import { createParser } from "eventsource-parser";
import { type Fields, fieldsOf, parseFields, textOf } from "./fields.js";

/** What a response has said about itself so far. */
export interface ResponseFacts {
  id?: string;
  model?: string;
  usage?: Fields;
  complete: boolean;
}

/** Twice the largest request that the Messages API takes. A bigger body passes, unread. */
export const MAX_BODY_CHARACTERS = 64_000_000;

/** Spares the parsing of text deltas, which are nearly all of a stream. */
const TELLING = /"(?:usage|message_stop|response\.(?:created|completed|incomplete|failed))"/;
const FINAL = /^(?:message_stop|response\.(?:completed|incomplete|failed))$/;

/** Reads either API's response, streamed or not. Of a stream it holds one event at a time. */
export function readResponse(): { write(text: string): void; end(): ResponseFacts } {
  const facts: ResponseFacts = { complete: false };
  let json = "";
  let streamed: boolean | undefined;
  let heldCharacters = 0;

  function learn({ id, model, usage }: Fields): void {
    facts.id ??= textOf(id);
    facts.model ??= textOf(model);
    // Later counts are cumulative, and a null leaves the earlier one standing.
    const stated = Object.entries(fieldsOf(usage)).filter(([, value]) => value !== null);
    if (stated.length > 0) facts.usage = { ...facts.usage, ...Object.fromEntries(stated) };
  }

  const events = createParser({
    onEvent({ data }) {
      heldCharacters = 0;
      if (!TELLING.test(data)) return;
      const event = parseFields(data);
      learn(fieldsOf(event.message ?? event.response ?? { usage: event.usage }));
      facts.complete ||= FINAL.test(String(event.type));
    },
  });

  return {
    write(text) {
      heldCharacters += text.length;
      if (heldCharacters > MAX_BODY_CHARACTERS) throw new Error("A response was too long to read.");
      // Gateways mislabel streams, so the body decides and not its Content-Type.
      if (text.trim()) streamed ??= !text.trimStart().startsWith("{");
      if (streamed) events.feed(text);
      else json += text;
    },
    end() {
      if (streamed) events.feed("\n\n");
      else learn(parseFields(json.trim()));
      return streamed ? facts : { ...facts, complete: true };
    },
  };
}
