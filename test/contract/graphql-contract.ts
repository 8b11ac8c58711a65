import {
  findBreakingChanges,
  findDangerousChanges,
  isInterfaceType,
  isObjectType,
  parse,
  validate,
  DangerousChangeType,
  type GraphQLSchema,
} from "graphql";
import type { Exchange } from "../stand-in/traffic.js";

export function queryProblems(github: GraphQLSchema, exchange: Exchange): string[] {
  if (exchange.status >= 400 && exchange.status < 500) return [];
  const { query } = exchange.body as { query: string };
  try {
    return validate(github, parse(query)).map((error) => `GraphQL query: ${error.message}`);
  } catch (error) {
    return [`GraphQL query: ${String(error)}`];
  }
}

/** A schema is a subset of GitHub's if moving from it to GitHub's breaks no client. */
export function subsetProblems(github: GraphQLSchema, standIn: GraphQLSchema): string[] {
  const changedDefaults = findDangerousChanges(standIn, github).filter(
    (change) => change.type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  const differences = [...findBreakingChanges(standIn, github), ...changedDefaults];
  const problems = [
    ...differences.map((each) => each.description),
    ...looserFields(github, standIn),
  ];
  return problems.map((problem) => `From the stand-in's schema to GitHub's: ${problem}`);
}

/** A field that only the stand-in lets be null breaks no client, but is still not GitHub's. */
function looserFields(github: GraphQLSchema, standIn: GraphQLSchema): string[] {
  const fieldsOf = (schema: GraphQLSchema, name: string) => {
    const type = schema.getType(name);
    return isObjectType(type) || isInterfaceType(type) ? type.getFields() : {};
  };
  return Object.keys(standIn.getTypeMap()).flatMap((typeName) =>
    Object.values(fieldsOf(standIn, typeName))
      .filter(
        ({ name, type }) =>
          fieldsOf(github, typeName)[name]?.type.toString() === `${type.toString()}!`,
      )
      .map(({ name }) => `${typeName}.${name} is never null.`),
  );
}
