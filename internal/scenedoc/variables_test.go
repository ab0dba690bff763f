package scenedoc

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"
)

const card = `size: [200, 50]
vars: {name: Ada, accent: red, place: [3, 4], photo: a}
layers:
  - {image: "${photo}.png"}
  - &title {text: "Hi ${name}, $${ name } ${other}", color: "${accent}", at: "${place}"}
  - *title
  - text: ${name}
`

func TestVariablesAreOnlyValues(t *testing.T) {
	enterFixtures(t)
	write(t, "card.yaml", card)
	for _, name := range []string{"Bo", "null", "x, opacity: 0}", "a\nlayers: []", "${accent}", `"#1" *title`, "$1"} {
		s, err := Load([]string{"card.yaml"}, Options{Vars: map[string]string{"name": name}})
		if err != nil {
			t.Fatal(err)
		}
		want := "Hi " + name + ", $" + name + " ${other}"
		if len(s.Layers) != 4 || s.Layers[1].Text != want || s.Layers[2].Text != want || s.Layers[3].Text != name {
			t.Errorf("%q gave %d layers, and the text %q", name, len(s.Layers), s.Layers[1].Text)
		}
		if at := s.Layers[1].At.At(0); at.X != 3 || at.Y != 4 {
			t.Errorf("the text is at %v", at)
		}
	}
}

func TestBlankValues(t *testing.T) {
	enterFixtures(t)
	write(t, "s.yaml", "size: [9, 9]\nvars: {title: Boss, accent: red}\nlayers: [{color: '${accent}'}, {text: '${title}'}]")
	s, err := Load([]string{"s.yaml"}, Options{Vars: map[string]string{"title": " ", "accent": ""}})
	if err != nil {
		t.Fatal(err)
	}
	if got := s.Layers[0].Color.At(0); got.R != 255 || got.A != 255 {
		t.Errorf("a blank colour is %v, and not the declared one", got)
	}
	if empty := s.Layers[1]; empty.Text != "" || empty.Color.At(0).A != 0 {
		t.Errorf("a blank title shows %q in %v", empty.Text, empty.Color.At(0))
	}
}

func TestLayersInBracesShareVariables(t *testing.T) {
	enterFixtures(t)
	write(t, "card.yaml", card)
	s, err := Load([]string{"card.yaml", `{text: "${name} ${extra} ${unset}"}`}, Options{Vars: map[string]string{"extra": "L"}})
	if err != nil || s.Layers[4].Text != "Ada L ${unset}" {
		t.Errorf("got %v, or the wrong text", err)
	}
}

func TestMistakesWithVariables(t *testing.T) {
	enterFixtures(t)
	for _, c := range []struct{ text, set, want string }{
		{card, "nmae", `Options.Vars: there is no variable "nmae"; did you mean "name"?`},
		{card, "other", `Options.Vars: there is no variable "other"; declare it`},
		{card, "accent", `s.yaml:5: color: cannot use "x"`},
		{"vars: [a]\nlayers: []", "", `s.yaml:1: vars: cannot use [a]`},
		{"vars: {a: {b: c}}\nlayers: []", "", `s.yaml:1: vars: a cannot be {b: c}`},
		{"vars:\n  a: 1\n  a: 2\nlayers: []", "", `s.yaml:3: vars: a is already on line 2`},
		{"vars:\n  a: #ff0000\nlayers: []", "", `s.yaml:2: a: YAML reads #ff0000 as a comment`},
		{"vars:\n  a:\nlayers: [{text: '${a}'}]", "", `s.yaml:2: vars: a has no value; write one here, or give one with Options.Vars`},
		{"vars: {k: text}\nlayers: [{'${k}': Hi}]", "", `s.yaml:2: unknown key "${k}"`},
		{"vars: {a: " + strings.Repeat("x", 60_000) + "}\nlayers: [{text: '" + strings.Repeat("${a}", 10_000) + "'}]", "", `s.yaml:2: the variables take the scene over the limit`},
	} {
		write(t, "s.yaml", c.text)
		var opts Options
		if c.set != "" {
			opts.Vars = map[string]string{c.set: "x"}
		}
		_, err := Load([]string{"s.yaml"}, opts)
		checkMessage(t, err, c.want)
	}
}

func TestSavingKeepsVariables(t *testing.T) {
	enterFixtures(t)
	write(t, "card.yaml", card)
	for _, c := range []struct {
		inputs []string
		target string
		want   []string
	}{
		{[]string{"card.yaml"}, "card.yaml", []string{strings.Replace(card, `.png"}`, `.png", opacity: 0.5}`, 1)}},
		{[]string{"card.yaml"}, "sub/card.yaml", []string{`"../${photo}.png"`, "name: Ada", "text: ${name}"}},
		{[]string{"card.yaml", `{text: "by ${name}"}`}, "all.yaml", []string{"by ${name}", "name: Ada", "${photo}.png"}},
	} {
		opts := Options{Vars: map[string]string{"name": "Bo"}}
		stack, err := Open(c.inputs, opts)
		var draft *Draft
		if err == nil {
			draft, err = stack.Draft(nil)
		}
		if err == nil {
			draft, err = draft.Set(0, "opacity", 0.5, 0)
		}
		if err != nil {
			t.Fatal(err)
		}
		saved, err := draft.Export(c.target)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range c.want {
			if !strings.Contains(string(saved.Text), want) || strings.Contains(string(saved.Text), "Bo") {
				t.Errorf("%s lacks %q, or has the value that was set:\n%s", c.target, want, saved.Text)
			}
		}
	}
}

func readRows(t *testing.T, table string, fields ...string) ([]Row, string, error) {
	t.Helper()
	write(t, "s.yaml", "vars: {first_name: Ada, title: Boss}\nlayers: [{text: '${first_name} ${title} ${city}'}]")
	write(t, "t.csv", table)
	stack, err := Open([]string{"s.yaml"}, Options{Size: image.Pt(9, 9)})
	if err != nil {
		t.Fatal(err)
	}
	return stack.ReadRows("t.csv", fields)
}

func TestRowsAsSpreadsheetsSaveThem(t *testing.T) {
	enterFixtures(t)
	rows, note, err := readRows(t, "\ufeffGuests;;\r\n\r\nID;First Name;Title\r\n007;\"Lê; Ada\";\r\n;;\r\n#2;;\r\nTotal;Bo;x\r\n", "id", "row")
	if err != nil || note != "" || len(rows) != 3 {
		t.Fatalf("got %v, %q, %v", rows, note, err)
	}
	first := rows[0]
	if first.Place != "t.csv:4" || !maps.Equal(first.Values, map[string]string{"first_name": "Lê; Ada", "title": ""}) ||
		first.Fields["id"] != "007" || rows[2].Fields["row"] != "3" {
		t.Errorf("got %v", rows)
	}
}

func TestMistakesInRows(t *testing.T) {
	enterFixtures(t)
	for table, want := range map[string]string{
		"a,b\n1,2":                      `t.csv:1: no header names a variable`,
		"id,who\n1,2":                   `t.csv:1: no column sets a variable; name one of them first_name or title`,
		"title,code\nx,1":               `t.csv:1: there is no column for {id} in the output; the columns are title, code`,
		"id,title\n":                    `t.csv:1: there are no rows`,
		"id,title\n1,x\n,y":             `t.csv:3: id is blank, but the output is named after it`,
		"id,title\n1,x\nTotal,":         `t.csv:3: the last row looks like totals`,
		"id,title,Title\n1,x,y":         `t.csv:1: two columns are called Title`,
		"id,title\n1,Jos\xe9":           `t.csv:2: this row is not in UTF-8`,
		"id,title\n1,Smith, John":       `t.csv:2: this row has 3 cells`,
		"PK\x03\x04[Content_Types].xml": `t.csv: this is a workbook`,
	} {
		_, _, err := readRows(t, table, "id")
		checkMessage(t, err, want)
	}
	for table, want := range map[string]string{
		"first_name,Job\nx,y":  "t.csv: no column sets title, and nothing uses the column Job",
		"first_name,city\nx,y": "t.csv: ${city} stays as it is written in s.yaml; to fill it from this table, add city to `vars`",
	} {
		if _, note, err := readRows(t, table, "row"); note != want || err != nil {
			t.Errorf("got %q, %v; want %q", note, err, want)
		}
	}
}

func TestScenesShareWhatTheyAllName(t *testing.T) {
	enterFixtures(t)
	template, err := Open([]string{"big.png", `{image: "${own}"}`}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	stacks := []*Stack{template.With(map[string]string{"own": "a.png"}), template.With(map[string]string{"own": "holed.png"})}
	var shared Shared
	for _, s := range stacks {
		shared.Expect(s)
	}
	first, _, err := shared.Build(stacks[0])
	if err != nil {
		t.Fatal(err)
	}
	write(t, "big.png", "no longer a picture")
	second, _, err := shared.Build(stacks[1])
	if err != nil || first.Layers[0].Picture != second.Layers[0].Picture {
		t.Errorf("the shared picture was decoded again (%v)", err)
	}
	if len(shared.files) != 0 || shared.bytes != 0 {
		t.Errorf("%d files of %d bytes outlast their last scene", len(shared.files), shared.bytes)
	}
}

func TestFilesFollowVariables(t *testing.T) {
	stack, err := Open([]string{`{subtitles: "${talk}.srt", font: Brand.otf}`}, Options{Vars: map[string]string{"talk": "intro"}})
	if want := []string{"Brand.otf", "intro.srt"}; err != nil || !slices.Equal(stack.Files(), want) {
		t.Errorf("got %v, or %q", err, stack.Files())
	}
}

func TestAHashCutsTextShort(t *testing.T) {
	enterFixtures(t)
	for layer, want := range map[string]string{
		"text: Item #1":               `s.yaml:3: text: YAML reads #1 as a comment; put the value in quotes: text: "Item #1"`,
		"text: Follow us #glview\r":   `s.yaml:3: text: YAML reads #glview as a comment`,
		"text: Two\n    lines #2":     `s.yaml:3: text: YAML reads #2 as a comment`,
		"image: take #2.png":          `s.yaml:3: image: YAML reads #2.png as a comment`,
		"text: Hi\nvars:\n  a: No #1": `s.yaml:5: a: YAML reads #1 as a comment`,
		"text: Item  # the title":     "",
		"text: Item # the title":      "",
		"text: Item   #title":         "",
		`text: "Item" #title`:         "",
		"text: Item#1":                "",
		"image: a.png #was b.png":     "",
		"color: red #like a.png":      "",
	} {
		write(t, "s.yaml", "size: [99, 99]\nlayers:\n- "+layer+"\n")
		if _, err := Load([]string{"s.yaml"}, Options{}); want != "" {
			checkMessage(t, err, want)
		} else if err != nil {
			t.Error(err)
		}
	}
}
