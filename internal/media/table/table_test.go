package table_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/glview/internal/media/table"
)

// read returns the x and y of every row.
func read(text string) ([]float64, error) {
	xs, ys := table.Field{Names: []string{"x", "pos_x"}, Units: []string{"px"}}, table.Field{Names: []string{"y", "pos_y"}, Units: []string{"px"}}
	t, err := table.Open("t.csv", []byte(text), xs, ys)
	if err != nil {
		return nil, err
	}
	var numbers []float64
	for x, y := t.Column(xs), t.Column(ys); t.Next(); {
		numbers = append(numbers, t.Number(x, -1e7, 1e7), t.Number(y, -1e7, 1e7))
	}
	return numbers, t.Err()
}

func TestWaysToSaveOneTable(t *testing.T) {
	want := []float64{1.5, -2, 1234, 1.125}
	for name, text := range map[string]string{
		"plain":                  "x,y\n1.5,-2\n1234,1.125",
		"BOM and CRLF":           "\ufeffx,y\r\n1.5,-2\r\n1234,1.125\r\n",
		"CR":                     "x,y\r1.5,-2\r1234,1.125\r",
		"UTF-16":                 "\xff\xfe" + strings.Join(strings.Split("x\ty\n1.5\t-2\n1234\t1.125", ""), "\x00") + "\x00",
		"semicolons":             "sep=;\nx;y\n1,5;−2\n1.234,0;1,125\n",
		"tabs and empty cells":   "id\tx\ty\n\t1,5\t-2\n\t1\u00a0234\t1,125\n",
		"quoted decimal commas":  "\"x\",\"y\"\n\"1,5\",\"-2\"\n1234,\"1,125\"\n",
		"thousands":              "x,y\n1.5,-2\n\"1,234.00\",1.125\n",
		"spaces and case":        " X (px) , Y \n 1.5 , -2 \n 1234, 1.125\n",
		"titles and empty rows":  "Where \"x\" and y go,\n\n,\nx,y\n\n1.5,-2\n , \n# a note\n1234,1.125,,\n,\n",
		"other columns":          "name,y,x,note\n\"a,\nb\",-2,1.5\n#2,1.125,1234,caf\xe9\n",
		"units":                  "x_px,y [px],x_min\n1.5,-2,0\n1234,1.125,0\n",
		"names of two words":     "PosX,Pos. Y\n1.5,-2\n1234,1.125\n",
		"the plainest name wins": "x_px,pos_x,x,y\n0,0,1.5,-2\n0,0,1234,1.125\n",
		"NumPy":                  "# x,y\n1.5e+00,-2.0e+00\n1.234e+03,1.125e+00\n",
	} {
		if got, err := read(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "t.csv:1: no header names the columns x and y",
		"1,2\n3,4\n":                 "t.csv:1: no header",
		"Title\nx,y,X\n":             "t.csv:2: two columns are called X",
		"Title\nx,y\n\n1\n":          "t.csv:4: y is empty",
		"x,y\nNaN,1\n":               `t.csv:2: x is "NaN"; write a number from -10000000 to 10000000`,
		"x,y\n1,1e9\n":               `t.csv:2: y is "1e9"`,
		"x,y\n1 2,1\n":               `t.csv:2: x is "1 2"`,
		"x,y\n1,5,2,5\n":             "t.csv:2: this row has 4 cells but the header has 2",
		"x,y,z\n1,2,\"a\n3,4,b\n":    "t.csv:2: a quote is out of place",
		"x,y\n1,2\n\"1,234\",5\n":    "t.csv:3: 1,234 could be thousands or a fraction",
		"id,x,y\na,1,2\nTotal,1,2\n": "t.csv:3: the last row looks like totals",
		"x;y\n1.234;5\n":             "t.csv:2: 1.234 could be thousands",
		"x\ty\n1.234\t5\n0\t0,5\n":   "t.csv:2: 1.234 could be thousands",
	} {
		if _, err := read(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}
