// A shader's source. A clear <textarea> lies over its coloured copy, so the
// caret, selection and undo are the browser's own.

const TYPING_PAUSE = 200; // milliseconds

class Editor {
  onchange = () => {};
  #area;
  #lines;
  #problems;
  #timer;

  constructor(section) {
    this.#area = section.querySelector("textarea");
    this.#lines = section.querySelector(".editor pre");
    this.#problems = section.querySelector(".problems");
    this.text = this.#lines.textContent;
    this.#area.hidden = false;
    this.#lines.ariaHidden = true;
    this.#area.oninput = () => {
      this.#colour();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.onchange(), TYPING_PAUSE);
    };
    this.#area.onbeforeinput = (event) => this.#indent(event);
    const copy = section.querySelector(".copy");
    copy.onclick = () => this.#copy(copy);
  }

  get text() {
    return this.#area.value;
  }

  set text(source) {
    this.#area.value = source;
    this.#colour();
  }

  // Lists messages under the source. One with a line marks it, and leads there.
  report(problems) {
    this.#colour();
    this.#problems.replaceChildren(...problems.map(({ line, message, note }) => {
      const item = element("li", { className: note ? "faint" : "" });
      this.#lines.children[line - 1]?.classList.add("wrong");
      item.append(line ? element("button", { textContent: `Line ${line}: ${message}`, onclick: () => this.#goTo(line) }) : message);
      return item;
    }));
  }

  #colour() {
    this.#lines.replaceChildren(...highlight(this.text));
  }

  #goTo(line) {
    const start = this.text.split("\n", line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.#area.setSelectionRange(start, start);
    this.#area.focus({ preventScroll: true });
    this.#lines.children[line - 1]?.scrollIntoView({ block: "nearest" });
  }

  #indent(event) {
    const [margin] = this.text.slice(0, this.#area.selectionStart).split("\n").at(-1).match(/^ */);
    if (event.inputType !== "insertLineBreak" || !margin) return;
    event.preventDefault();
    document.execCommand("insertText", false, "\n" + margin); // the one way that can be undone
  }

  async #copy(button) {
    try {
      await navigator.clipboard.writeText(this.text);
      button.textContent = "✓ Copied";
    } catch {
      // A page served without HTTPS has no clipboard, and a browser may refuse it.
      this.#area.focus({ preventScroll: true });
      this.#area.select();
      button.textContent = "Selected: copy it yourself";
    }
    clearTimeout(button.timer);
    button.timer = setTimeout(() => (button.textContent = "Copy"), 3000);
  }
}
