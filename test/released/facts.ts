import { unique } from "../../core/collections.js";

/** Each field of a JSON value, and the type of each that holds a plain value. */
export function fieldsOf(value: unknown, path = ""): string[] {
  if (value === null) return [];
  if (Array.isArray(value)) return unique(value.flatMap((item) => fieldsOf(item, `${path}[]`)));
  if (typeof value !== "object") return [`${path} is a ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => [
    `${path}.${key}`,
    ...fieldsOf(inner, `${path}.${key}`),
  ]);
}

export function about(subject: string, facts: string[]): string[] {
  return facts.map((fact) => `${subject}: ${fact}`);
}
