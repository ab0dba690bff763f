// Wires up each effect's section, and checks its shaders against the reference.

const byId = (id) => document.getElementById(id);
const pixels = (n) => `${n.toLocaleString("en")} pixel${n === 1 ? "" : "s"}`;

// Looks up the shader's inputs for the sliders' stops; see panel.go.
function inputsAt(effect, stops) {
  const changes = effect.Groups.map((group) =>
    group.Changes[group.Sliders.reduce((row, i) => row * effect.Sliders[i].Stops.length + stops[i], 0)]);
  return Object.assign({}, effect.Inputs, ...changes);
}

function showSource(pre, source) {
  const tokens = /(\/\/.*)|(#\w+|\b(?:uniform|in|out|const|struct|return|if|for|switch|case|void|bool|u?int|float|[iu]?vec[234]|sampler2D)\b)/;
  // With two groups, split gives plain text, a comment and a keyword in turn.
  pre.replaceChildren(...source.split(tokens).flatMap((textContent, i) =>
    textContent ? Object.assign(document.createElement("span"), { textContent, className: ["", "comment", "keyword"][i % 3] }) : []));
}

function present(effect, gpu, size) {
  const section = byId(effect.Name), canvas = section.querySelector("canvas");
  const sliders = [...section.querySelectorAll("input")], forms = section.querySelectorAll("button[value]");
  let source;

  const draw = () => {
    const stops = sliders.map((input) => input.valueAsNumber);
    effect.Sliders.forEach(({ Choices, Stops }, i) => {
      sliders[i].ariaValueText = sliders[i].nextElementSibling.value = (Choices ?? Stops)[stops[i]];
    });
    canvas.getContext("2d").putImageData(new ImageData(gpu.draw(source, inputsAt(effect, stops), size), size.width), 0, 0);
  };
  const choose = (form) => {
    source = effect[form];
    for (const button of forms) button.setAttribute("aria-pressed", button.value === form);
    showSource(section.querySelector("pre"), source);
    draw();
  };

  Object.assign(canvas, { width: size.width, height: size.height });
  effect.Sliders.forEach(({ Stops, Start }, i) => Object.assign(sliders[i], { max: Stops.length - 1, value: Start, oninput: draw }));
  for (const button of forms) button.onclick = () => choose(button.value);
  section.querySelector(".copy").onclick = () => navigator.clipboard.writeText(source);
  choose("Exact");
}

// Counts the pixels of all trials, those that differ, and the most levels that any is off.
function compare(effect, source, gpu, pictures) {
  const tally = { total: 0, differing: 0, worst: 0 };
  for (const trial of effect.Trials) {
    const want = pictures[trial.Expected], got = gpu.draw(source, inputsAt(effect, trial.Stops), want);
    for (let at = 0; at < got.length; at += 4) {
      let off = 0;
      for (let i = at; i < at + 4; i++) off = Math.max(off, Math.abs(got[i] - want.bytes[i]));
      tally.total++;
      if (off > 0) tally.differing++;
      tally.worst = Math.max(tally.worst, off);
    }
  }
  return tally;
}

function check(effect, gpu, pictures) {
  const exact = compare(effect, effect.Exact, gpu, pictures), float = compare(effect, effect.Float, gpu, pictures);
  const section = byId(effect.Name);
  section.dataset.verdict = exact.differing ? "differs" : "exact";
  section.querySelector(".result").textContent =
    (exact.differing ? `✗ ${pixels(exact.differing)} off, by up to ${exact.worst}` : "✓ exact") +
    (effect.FloatDiffers ? "" : ` · float form off by at most ${float.worst}`);
  return exact;
}

function announce(verdict, headline, detail) {
  byId("check").dataset.verdict = verdict;
  byId("verdict").textContent = headline;
  byId("detail").textContent = detail;
}

try {
  const data = JSON.parse(byId("data").textContent);
  showSource(document.querySelector("#vertex pre"), data.Vertex);
  const pictures = await Promise.all(data.Pictures.map(unpack));
  const gpu = new GPU(data.Vertex, pictures);
  byId("device").textContent = gpu.name;

  let total = 0, differing = 0;
  for (const effect of data.Effects) {
    await new Promise((resume) => setTimeout(resume)); // lets the browser paint
    present(effect, gpu, pictures[effect.Trials[0].Expected]);
    const tally = check(effect, gpu, pictures);
    total += tally.total;
    differing += tally.differing;
  }
  const detail = `Differences from glview's reference renderer: ${differing.toLocaleString("en")} in ${pixels(total)}.`;
  if (differing === 0) announce("exact", "This GPU gives the same bytes", detail);
  else announce("differs", "This GPU gives other bytes", `${detail} A browser's protection against fingerprinting can also cause that.`);
} catch (error) {
  announce("failed", "The check could not run", error.message);
}
