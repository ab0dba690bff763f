package bench

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// These runs were saved by the first release. Every later one must open them, so
// they are never regenerated.
const (
	firstFormat       = "testdata/format1.json"
	firstFormatRounds = "testdata/format1-rounds.json"
)

func saved(t *testing.T) *Report {
	r, err := Load(firstFormat)
	must(t, err)
	return r
}

func TestTheFirstFormatOpens(t *testing.T) {
	r := saved(t)
	var out strings.Builder
	must(t, Compare(&out, r, r))
	wantIn(t, out.String(), "example, ", "software OpenGL", "stack", "640×480", "0 faster, 0 slower, 4 within", "1.00×")
	if base := r.Results[3]; !r.Verified() || !base.Inexact || base.WrongPixels == 0 || base.SpreadMS == 0 || len(r.Cards) != 1 {
		t.Errorf("got %+v", r)
	}
}

// Opening a run and saving it again must keep every value, and make none up.
func TestTheFirstFormatOpensWhole(t *testing.T) {
	for _, path := range []string{firstFormat, firstFormatRounds} {
		r, err := Load(path)
		must(t, err)
		var again bytes.Buffer
		must(t, r.WriteJSON(&again))
		original, err := os.ReadFile(path)
		must(t, err)
		var want, got map[string]any
		must(t, json.Unmarshal(original, &want))
		must(t, json.Unmarshal(again.Bytes(), &got))
		delete(got, "rounds") // these follow from the results
		delete(got, "drift")
		if !reflect.DeepEqual(want, got) {
			t.Errorf("%s became\n%s", path, &again)
		}
	}
}

func TestOldRoundsGetADriftAndAChart(t *testing.T) {
	r, err := Load(firstFormatRounds)
	must(t, err)
	first, last := r.Results[0], r.Results[len(r.Results)-1]
	if d := r.Drift[0]; d.Rounds != last.Round+1 || math.Abs(d.Drift-(last.FrameMS/first.FrameMS-1)) > 1e-9 {
		t.Errorf("got %+v", d)
	}
	var picture strings.Builder
	must(t, r.writeSVG(&picture))
	wantIn(t, picture.String(), "<polyline", "round 1")
}

func TestTheFirstFormatsColumnsStayInPlace(t *testing.T) {
	var sheet strings.Builder
	must(t, saved(t).writeCSV(&sheet))
	const header = "scene,width,height,backend,round,frame_ms,spread_ms,prepare_ms,read_ms,draws,frames_per_second," +
		"gigapixels_per_second,bytes,copy_bytes_per_second,copy_share,times_baseline,verified,inexact,checked_pixels," +
		"wrong_pixels,difference,device_number,device,driver,software,host,"
	if !strings.HasPrefix(sheet.String(), header) {
		t.Errorf("got %s", &sheet)
	}
}

func TestLoadTakesWhatShellsWriteAndExplainsTheRest(t *testing.T) {
	clean, err := os.ReadFile(firstFormat)
	must(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
	must(t, err)
	for text, complaint := range map[string]string{
		string(wide):                    "",
		"\ufeff" + string(clean):        "",
		string(clean[:200]):             "not a saved benchmark",
		`{"layers": []}`:                "holds no results",
		`{"results": [{}]}`:             "result 1 has no frame_ms",
		`{"format": 99, "results": {}}`: "later release",
	} {
		path := filepath.Join(t.TempDir(), "run.json")
		must(t, os.WriteFile(path, []byte(text), 0o600))
		if _, err := Load(path); (err == nil) != (complaint == "") || err != nil && !strings.Contains(err.Error(), complaint) {
			t.Errorf("want %q, got %v", complaint, err)
		}
	}
}

func TestCompareMarksChangesBeyondTheSpread(t *testing.T) {
	row := func(name string, round int, ms float64, verified bool) result {
		return result{Scene: name, Backend: "cpu", Round: round, FrameMS: ms, SpreadMS: 1, Verified: verified}
	}
	before := &Report{Results: []result{
		row("a", 0, 10, true), row("b", 0, 10, true), row("c", 0, 10, true), row("d", 0, 10, true), row("gone", 0, 1, true),
	}}
	after := &Report{Results: []result{
		row("d", 0, 2, false), row("c", 0, 10.5, true), row("b", 0, 20, true), row("a", 0, 10, true),
		row("d", 1, 1, true), row("a", 1, 5, true),
	}}
	var out strings.Builder
	must(t, Compare(&out, before, after))
	wantIn(t, out.String(), "2.00×  faster", "0.50×  SLOWER", "0.95×  ~", "WRONG pixels", "mean speed 0.98×", "1 only in the old")
	if err := Compare(&out, before, saved(t)); err == nil {
		t.Error("runs with nothing in common were compared")
	}
}

func TestNamesStayText(t *testing.T) {
	const name = `=1+1,"<b>&`
	r := saved(t)
	r.Results[0].Scene, r.Host.Name = name, "\t@x\x1b"
	var sheet, picture strings.Builder
	must(t, r.writeCSV(&sheet))
	rows, err := csv.NewReader(strings.NewReader(sheet.String())).ReadAll()
	must(t, err)
	if rows[0][0] != "scene" || rows[1][0] != "'"+name || !slices.Contains(rows[1], "'"+r.Host.Name) {
		t.Errorf("got %q", rows)
	}

	must(t, r.writeSVG(&picture))
	var svg struct {
		Texts []string   `xml:"text"`
		Bars  []struct{} `xml:"g>rect"`
	}
	must(t, xml.Unmarshal([]byte(picture.String()), &svg))
	if !slices.Contains(svg.Texts, name+", 640×480") || len(svg.Bars) != len(r.Results) {
		t.Errorf("got %s", &picture)
	}
}

func TestTheTourNamesRealScenes(t *testing.T) {
	must(t, Selection{Scenes: slices.Concat(slowScenes(), lightScenes(), []string{tourScene})}.Check())
}
