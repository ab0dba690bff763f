package main

import (
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"example.com/glview/internal/check/reference"
	"example.com/glview/shaders"
)

//go:embed tail.md.tmpl
var tailTemplate string

// writeTail writes the generated part of a page.
func writeTail(w io.Writer, e reference.Effect, example *reference.Example, values [][]string) error {
	t, err := template.New("tail").Funcs(template.FuncMap{"table": markdownTable, "join": strings.Join}).Parse(tailTemplate)
	if err != nil {
		return err
	}
	return t.Execute(w, struct {
		reference.Effect
		Modes, Values, Inputs [][]string
		Vertex                string
	}{e, modeTable(e), values, uniformTable(e, example), e.Vertex(shaders.GL330)})
}

// modeTable lists the blend modes, heading first, on their own page.
func modeTable(e reference.Effect) [][]string {
	if e.Name != "modes" {
		return nil
	}
	code := func(s string) string {
		if s == "" {
			return "None"
		}
		return "`" + s + "`"
	}
	table := [][]string{{"`mode`", "Name", "What it does", "`B(s, d)`", "`glBlendFunc`"}}
	for i, mode := range reference.Modes() {
		table = append(table, []string{strconv.Itoa(i), code(mode.Name), mode.Help, code(mode.Float), code(mode.Factors)})
	}
	return table
}

// uniformTable lists what either form declares, heading first.
func uniformTable(e reference.Effect, example *reference.Example) [][]string {
	table := [][]string{{"Uniform", "Form", "Meaning", "In the picture"}}
	add := func(d reference.Declaration, form string) {
		table = append(table, []string{"`" + d.Type + " " + d.Name + "`", form, strings.ReplaceAll(d.Meaning, "*", `\*`), valueOf(d.Name, example)})
	}
	floatOnly := e.Uniforms(shaders.Float)
	for _, d := range e.Uniforms(shaders.Exact) {
		form := "exact"
		if i := slices.IndexFunc(floatOnly, func(f reference.Declaration) bool { return f.Name == d.Name }); i >= 0 {
			form, floatOnly = "both", slices.Delete(floatOnly, i, i+1)
		}
		add(d, form)
	}
	for _, d := range floatOnly {
		add(d, "float")
	}
	return table
}

// valueOf returns what the example sets a uniform to: a texture's size, some
// numbers, or a struct's fields.
func valueOf(name string, example *reference.Example) string {
	var parts []string
	for _, t := range example.Textures {
		if t.Name == name {
			parts = append(parts, fmt.Sprintf("%d×%d", t.Image.Rect.Dx(), t.Image.Rect.Dy()))
		}
	}
	for _, u := range example.Uniforms {
		if owner, field, _ := strings.Cut(u.Name, "."); owner == name {
			numbers := strings.Trim(fmt.Sprintf("%.5g", u.Value), "[]")
			parts = append(parts, strings.TrimSpace(field+" "+numbers))
		}
	}
	return strings.Join(parts, ", ")
}

func markdownTable(rows [][]string) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = "| " + strings.Join(row, " | ") + " |"
	}
	return strings.Join(slices.Insert(lines, 1, strings.Repeat("|---", len(rows[0]))+"|"), "\n")
}
