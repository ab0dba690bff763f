package verify

import (
	"encoding/json"
	"io"

	"example.com/glview/internal/job/backend"
)

type report struct {
	Host     backend.Machine `json:"host"`
	Backends []identity      `json:"backends"`
	Verified bool            `json:"verified"`
	Rounds   int             `json:"rounds"`
	Cases    int             `json:"cases"`
	Failed   int             `json:"failed"`
	Failures []mismatch      `json:"failures"`
	Error    string          `json:"error,omitempty"`
}

type identity struct {
	Backend string        `json:"backend"`
	Device  string        `json:"device"`
	Card    *backend.Card `json:"card,omitempty"`
}

func identify(b *backend.Backend) identity { return identity{b.Name, b.Device, b.Card} }

type mismatch struct {
	Case string `json:"case"`
	identity
	Frame       int    `json:"frame"`
	WrongPixels int    `json:"wrong_pixels"`
	Difference  string `json:"difference"`
}

// WriteJSON reports what has been checked. ended is what cut the run short, or nil.
func (r *Run) WriteJSON(w io.Writer, ended error) error {
	out := report{
		Host: backend.Host(), Backends: []identity{}, Verified: ended == nil && r.failed == 0,
		Rounds: r.rounds, Cases: r.cases, Failed: r.failed, Failures: append([]mismatch{}, r.mismatches...),
	}
	for _, b := range r.Backends {
		out.Backends = append(out.Backends, identify(b))
	}
	if ended != nil {
		out.Error = ended.Error()
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(out)
}
