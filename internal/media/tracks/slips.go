package tracks

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/glview/internal/media/table"
)

// ordinaryWords are one slip from a column's name, but are meant as they are.
const ordinaryWords = "sale scalp scare shale stale call ceil tile tent tiny tilt tins tide tire tame times ankle angel " +
	"healing hearing heating beating coarse curse caution trace trick truck tack flame fame second"

// refuseNearMiss refuses a heading that is one slip of the finger from one of
// names, since skipping it would draw the wrong picture.
func refuseNearMiss(t *table.Reader, names []string) {
	for c := range table.Column(t.Width()) {
		written := strings.ToLower(t.Heading(c))
		i := slices.IndexFunc(names, func(name string) bool { return isSlipFor(written, name) })
		if i >= 0 && !slices.Contains(strings.Fields(ordinaryWords), written) {
			t.RefuseHeader("there is no column %q; did you mean %q? If not, give it another name", t.Heading(c), names[i])
		}
	}
}

// isSlipFor reports whether written is name with one letter added, dropped or
// changed, or two swapped. People seldom get the first letter wrong.
func isSlipFor(written, name string) bool {
	const shortest = 4
	if len(name) < shortest || len(written) < len(name)-1 || len(written) > len(name)+1 {
		return false
	}
	for i := 1; i < len(name); i++ {
		if written == name[:i-1]+name[i:i+1]+name[i-1:i]+name[i+1:] && written != name {
			return true
		}
	}
	return written[0] == name[0] && levenshtein.ComputeDistance(written, name) == 1
}
