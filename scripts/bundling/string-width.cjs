// string-width compiles a pattern of every emoji, which takes 40 ms. Most runs print nothing but ASCII.
module.exports = (text, options) =>
  /^[ -~]*$/.test(text) ? text.length : require("../../node_modules/string-width/index.js").default(text, options);
