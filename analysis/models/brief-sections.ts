/** The sections that the brief's highlights read. See docs/reference/models.md. */
import { nameLists } from "./fields.js";

export const BRIEF_SECTIONS = nameLists("environments", "security-setting-words");
