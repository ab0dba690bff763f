package timeline

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// A ClockText is text that tells the time by a [Clock] which reads Unix seconds.
type ClockText struct {
	Clock  *Clock
	Format string // as for strftime; see [ClockText.Check]
	Offset int    // seconds east of UTC
}

// clockFields are the layouts, for package time, of the letters that may follow a %.
var clockFields = map[byte]string{
	'Y': "2006", 'y': "06", 'm': "01", 'd': "02", 'e': "2", 'b': "Jan", 'B': "January", 'a': "Mon", 'A': "Monday",
	'H': "15", 'I': "03", 'M': "04", 'S': "05", 'p': "PM", 'z': "-07:00", 'F': time.DateOnly, 'T': time.TimeOnly, 'R': "15:04", '%': "%",
}

// Check reports a Format that has a field which is not known.
func (c *ClockText) Check() error {
	_, err := c.format(time.Time{})
	return err
}

// At returns the words at a time.
func (c *ClockText) At(layerTime float64) string {
	const rounding = 1e-4 // of a speed, after many frames
	seconds := int64(math.Floor(c.Clock.At(layerTime) + rounding))
	words, _ := c.format(time.Unix(seconds, 0).In(time.FixedZone("", c.Offset)))
	return words
}

func (c *ClockText) format(t time.Time) (string, error) {
	var words strings.Builder
	for rest := c.Format; ; rest = rest[1:] {
		plain, after, found := strings.Cut(rest, "%")
		words.WriteString(plain)
		if rest = after; !found {
			return words.String(), nil
		}
		if rest == "" || clockFields[rest[0]] == "" {
			return words.String(), fmt.Errorf("there is no field %%%.1s", rest)
		}
		words.WriteString(t.Format(clockFields[rest[0]]))
	}
}
