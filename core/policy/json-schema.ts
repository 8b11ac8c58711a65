import * as z from "zod/mini";
import { policySchema } from "./schema.js";

/** For editors. It describes the tidy form: lower case, and lists in brackets. */
export function policyJsonSchema(): object {
  return {
    title: "Remit policy (.github/remit.yml)",
    ...z.toJSONSchema(policySchema, { target: "draft-7", io: "output" }),
  };
}
