// What the page knows of GLSL's text. Nothing here moves a line.

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// Returns an element for each line.
function highlight(source) {
  const tokens = /(\/\/.*)|(#\w+|\b(?:uniform|in|out|const|struct|return|discard|if|else|for|while|switch|case|void|bool|u?int|float|[biu]?vec[234]|sampler2D)\b)/;
  return source.split("\n").map((text) => {
    const line = element("div");
    // With two groups, split gives plain text, a comment and a keyword in turn.
    line.append(...text.split(tokens).flatMap((textContent, i) =>
      textContent ? element("span", { textContent, className: ["", "comment", "keyword"][i % 3] }) : []));
    return line;
  });
}

// Splits a compiler's log into messages, with their line where it gives one.
// One that blames the end of a line quotes it, which would cut it in two.
function problemsIn(log) {
  return log.replaceAll("\0", "").replaceAll("'\n' : ", "").split("\n").filter((text) => text.trim()).map((text) => {
    const [, line, message] = text.match(/^(?:ERROR|WARNING): \d+:([1-9]\d*): (.*)/) ?? [];
    return line ? { line: Number(line), message } : { message: text };
  });
}

const LOOP_STEPS = 4096;

// Bounds the steps of all a pixel's loops. A loop that is half typed often never
// ends, and would hang the GPU. Returns null if there is no loop.
function boundLoops(source) {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/./g, " "));
  const bound = `++pageLoopSteps > ${LOOP_STEPS} ? false : `;
  const bounded = code
    .replace(/\b(for\s*\([^;]*;)([^;]*)/g, (_, start, test) => start + bound + (test.trim() ? test : test + "true"))
    .replace(/\bwhile\s*\(/g, "$&" + bound);
  // The counter goes before the first line that is no directive.
  return bounded === code ? null : bounded.replace(/^[ \t]*[^#\s]/m, "highp int pageLoopSteps = 0; $&");
}
