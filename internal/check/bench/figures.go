package bench

import (
	"fmt"
	"strings"
	"unicode"
)

// figure gives three significant digits, or a whole number.
func figure(v float64) string {
	decimals := 0
	for limit := 100.0; v < limit && decimals < 4; limit /= 10 {
		decimals++
	}
	return fmt.Sprintf("%.*f", decimals, v)
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func signedPercent(share float64) string { return fmt.Sprintf("%+.1f%%", 100*share) }

func rounded(v float64) string { return fmt.Sprintf("%.0f", v) }

// clockTime gives seconds as 1:05 or 2:01:05.
func clockTime(seconds float64) string {
	s := int(seconds)
	if s < 3600 {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}

func ratio(v float64) string { return fmt.Sprintf("%.2f", v) }

func unlessZero(v float64, show func(float64) string) string {
	if v == 0 {
		return "-"
	}
	return show(v)
}

// printable keeps a name from breaking a line or steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
