import { names, rows, text, weakness } from "./fields.js";

export const SINK_SECTIONS = {
  aliases: rows({ module: text, also: names }),
  fixes: rows({ weakness, text }),
};
