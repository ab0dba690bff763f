// An effect's sliders and menus.

// Looks up the shader's inputs for the sliders' stops; see panel.go.
function inputsAt(effect, stops) {
  const changes = effect.Groups.map((group) =>
    group.Changes[group.Sliders.reduce((row, i) => row * effect.Sliders[i].Stops.length + stops[i], 0)]);
  return Object.assign({}, effect.Inputs, ...changes);
}

class Controls {
  onchange = () => {};
  #sliders;
  #fields;

  constructor(section, sliders) {
    this.#sliders = sliders;
    this.#fields = [...section.querySelectorAll("label > :is(input, select)")];
    sliders.forEach(({ Stops, Start }, i) =>
      Object.assign(this.#fields[i], { max: Stops.length - 1, value: Start, oninput: () => this.onchange() }));
    this.enable([], false);
  }

  get stops() {
    return this.#fields.map((field) => Number(field.value));
  }

  get areUsual() {
    return this.stops.every((stop, i) => stop === this.#sliders[i].Start);
  }

  // Shows the values, and turns off the controls that can do nothing to a shader
  // that reads some uniforms. Once it is edited, any mode may use any of those.
  enable(reads, edited) {
    const stops = this.stops, values = Object.fromEntries(this.#sliders.map((s, i) => [s.Name, s.Stops[stops[i]]]));
    this.#sliders.forEach(({ Name, Choices, Moves, Needs }, i) => {
      const isRead = Moves.some((input) => reads.includes(input.split("/")[0]));
      const suitsMode = edited || Object.entries(Needs ?? {}).every(([other, value]) => values[other] === value);
      const field = this.#fields[i];
      field.disabled = !(isRead && suitsMode);
      field.parentElement.title = !isRead ? "This shader does not use it" : !suitsMode ? "This mode does not use it" : "";
      field.nextElementSibling.value = field.disabled && reads.length ? "unused" : Choices ? "" : values[Name];
      if (!Choices) field.ariaValueText = values[Name];
    });
  }
}
