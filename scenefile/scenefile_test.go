package scenefile_test

import (
	"strings"
	"testing"

	"example.com/glview/scenefile"
)

func TestErrorsNameOptionsAndNotFlags(t *testing.T) {
	for _, c := range []struct {
		input string
		opts  scenefile.Options
		want  string
	}{
		{"{color: red}", scenefile.Options{}, "Options.Size"},
		{"{color: red}", scenefile.Options{Key: "red"}, "Options.Key applies only"},
		{"a.png", scenefile.Options{Key: "[1, 2"}, "Options.Key [1, 2"},
		{"a.png", scenefile.Options{Tolerance: 3}, "Options.Tolerance does nothing without Options.Key"},
	} {
		_, err := scenefile.Load([]string{c.input}, c.opts)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "--") {
			t.Errorf("%s with %+v: got %v, want %s", c.input, c.opts, err, c.want)
		}
	}
}
