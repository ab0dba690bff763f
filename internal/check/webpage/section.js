// One effect's part of the page. Whatever goes wrong in it stays in it.

class Section {
  #effect;
  #root;
  #editor;
  #controls;
  #form = "Exact";
  #drafts; // each form's text, as edited
  #gpu;
  #usual; // the reference's picture for the defaults
  #reference; // the last that was drawn, with its stops
  #shown; // the last picture that was drawn, and how it differs
  #tally;

  // Needs no GPU: the sources can be read, edited and copied without one.
  constructor(effect) {
    this.#effect = effect;
    this.#root = document.getElementById(effect.Name);
    this.#drafts = { Exact: effect.Exact, Float: effect.Float };
    this.#editor = new Editor(this.#root);
    this.#controls = new Controls(this.#root, effect.Sliders);
    this.#editor.onchange = this.#controls.onchange = () => this.run();
    for (const button of this.#root.querySelectorAll("button[value]")) button.onclick = () => this.#choose(button.value);
    this.#find(".reset").onclick = () => {
      this.#editor.text = effect[this.#form];
      this.run();
    };
    this.#find(".heat").onclick = ({ target }) => {
      target.ariaPressed = target.ariaPressed !== "true";
      this.#paint();
    };
  }

  showUsual(picture) {
    this.#usual = picture;
    this.#shown = { picture };
    this.#paint();
  }

  start(gpu) {
    this.#gpu = gpu;
    this.run();
  }

  // Draws the source as it now stands.
  run() {
    const source = this.#editor.text, edited = source !== this.#effect[this.#form];
    this.#find(".reset").disabled = !edited;
    if (!this.#gpu) return;
    try {
      const inputs = inputsAt(this.#effect, this.#controls.stops), bounded = edited ? boundLoops(source) : null;
      const picture = edited ? this.#gpu.draw(this.#effect, bounded ?? source, inputs) : this.#gpu.drawTrusted(this.#effect, source, inputs);
      const notes = picture.unset.map((name) => `The page has no value for the uniform ${name} of that type, so it is 0.`);
      if (bounded) notes.push(`Here a pixel's loops stop after ${count(LOOP_STEPS, "step")}, so that an endless one cannot hang the page.`);
      this.#editor.report(notes.map((message) => ({ message, note: true })));
      this.#show(picture, source === this.#effect.Exact ? picture : null, edited);
    } catch (error) {
      const uncompiled = error instanceof CompileError;
      this.#editor.report(uncompiled ? problemsIn(error.message) : [{ message: error.message }]);
      this.#say("failed", `${uncompiled ? "It does not compile" : "It could not run"}, so the picture is an older one`);
    }
    this.#controls.enable(this.#shown.picture.reads ?? [], edited);
  }

  // Returns the tally, or nothing if the shaders could not run.
  async check() {
    try {
      this.#tally = await check(this.#effect, this.#gpu);
      this.#judge(this.#tally.wrong ? "differs" : "exact", badge(this.#effect, this.#tally));
    } catch (error) {
      this.#judge("failed", `✗ could not run: ${problemsIn(error.message)[0]?.message}`);
    }
    return this.#tally;
  }

  #find(selector) {
    return this.#root.querySelector(selector);
  }

  #judge(verdict, text) {
    this.#root.dataset.verdict = verdict;
    this.#find(".result").textContent = text;
  }

  #say(verdict, text) {
    Object.assign(this.#find(".difference"), { textContent: text }).dataset.verdict = verdict;
    this.#find("canvas").classList.toggle("stale", verdict === "failed");
  }

  #choose(form) {
    this.#drafts[this.#form] = this.#editor.text;
    this.#form = form;
    this.#editor.text = this.#drafts[form];
    for (const button of this.#root.querySelectorAll("button[value]")) button.ariaPressed = button.value === form;
    this.run();
  }

  // The page holds the reference's picture only for the defaults. Elsewhere the
  // exact form stands in, which the check has shown to be the same.
  #wanted(exact) {
    if (this.#controls.areUsual) return this.#usual;
    const stops = this.#controls.stops;
    if (this.#reference?.stops !== stops.join()) {
      exact ??= this.#gpu.drawTrusted(this.#effect, this.#effect.Exact, inputsAt(this.#effect, stops));
      this.#reference = { ...exact, stops: stops.join() };
    }
    return this.#reference;
  }

  #show(picture, exact, edited) {
    if (this.#root.dataset.verdict === "failed" && !this.#controls.areUsual) {
      this.#shown = { picture };
      this.#paint();
      return this.#say("unknown", "The check failed, so there is nothing to compare");
    }
    const { levels, differing, worst } = compare(picture, this.#wanted(exact));
    const name = this.#tally?.wrong && !this.#controls.areUsual ? "this GPU's exact form" : "the reference";
    this.#shown = { picture, levels };
    this.#paint();
    if (differing) this.#say("near", `${count(differing, "pixel")} off ${name}, by up to ${count(worst, "level")}`);
    else this.#say("exact", `The same bytes as ${name}`);

    // The visitor may find a setting that is worse than any trial.
    if (this.#tally && !edited && worst > this.#tally.floatOff) {
      this.#tally.floatOff = worst;
      this.#find(".result").textContent = badge(this.#effect, this.#tally);
    }
  }

  #paint() {
    const { picture, levels } = this.#shown, canvas = this.#find("canvas");
    const { width, height, bytes } = levels && this.#find(".heat").ariaPressed === "true" ? heatMap(picture, levels) : picture;
    Object.assign(canvas, { width, height });
    canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(bytes.buffer), width), 0, 0);
    this.#find(".heat").disabled = !levels;
  }
}
