import { PathNames } from "../../core/file-roles.js";
import { LANGUAGES } from "../languages/index.js";

export const pathNames = new PathNames(LANGUAGES.flatMap(({ fileNamings }) => fileNamings));

export const { roleMarksOf, isNamedAs, isTestCase, isTestMaterial, isGeneratedOrVendored } =
  pathNames;
