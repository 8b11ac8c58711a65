/** Comments as in C, which many languages share. */
export const SLASH_COMMENTS = {
  wholeLine: /^\s*\/\/[^\r\u2028\u2029]*$/,
  pattern: /\/\*[^]*?(?:\*\/|$)|(?<!:)\/\/.*/g,
};
