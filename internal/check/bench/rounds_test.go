package bench

import (
	"encoding/xml"
	"math"
	"strings"
	"testing"

	"example.com/glview/internal/check/bench/sensors"
)

// throttling is a card that slows as it heats, draws wrongly in round 2, and is
// stopped halfway through round 4.
func throttling() *Report {
	r := new(Report)
	for n := range 5 {
		for i, name := range []string{"quick", "slow"} {
			row := result{
				Scene: name, Backend: "gl-compute", DeviceNumber: 1, Round: n, Verified: true,
				FrameMS: float64((1 + 3*i) * (10 + n)), Elapsed: float64(60*n + 30*i + 30),
				Reading: sensors.Reading{Celsius: float64(60 + 5*n + i), MHz: float64(2000 - 100*n)},
			}
			if n == 2 && i == 0 || n == 4 {
				row.Verified, row.WrongPixels = false, 3
			}
			r.Results = append(r.Results, row)
		}
	}
	r.Results = r.Results[:9]
	r.recoverRounds()
	return r
}

func TestDriftIsOfWholeRoundsAndCountsEveryWrongPixel(t *testing.T) {
	r := throttling()
	if d := r.Drift[0]; d.Rounds != 4 || math.Abs(d.Drift-0.3) > 1e-9 || d.WrongPixels != 6 {
		t.Errorf("got %+v", d)
	}
	var out strings.Builder
	r.writeRounds(&out, r.Rounds)
	r.writeDrift(&out)
	wantIn(t, strings.Join(strings.Fields(out.String()), " "),
		"0 1:00 gl-compute 20.0 +0.0% - 61 2000 - - right", "2 3:00 gl-compute 24.0 +20.0% - 71 1800 - - 3 WRONG",
		"gl-compute 4 20.0 26.0 26.0 +30.0% 6 WRONG")
}

func TestTheChartPlotsWhatIsKnownOfEachRound(t *testing.T) {
	var picture strings.Builder
	must(t, throttling().writeSVG(&picture))
	var svg struct {
		Lines []struct {
			Points string `xml:"points,attr"`
		} `xml:"g>polyline"`
	}
	must(t, xml.Unmarshal([]byte(picture.String()), &svg))
	if len(svg.Lines) != 3 || svg.Lines[2].Points != "120,-130 240,-87 360,-43 480,0 " {
		t.Errorf("want the time, the temperature and a falling clock; got %v", svg.Lines)
	}
	wantIn(t, picture.String(), "Temperature", "61 to 76 °C", `class="wrong"`, "✕ 6 wrong", "4:00")
}

func TestARunThatRepeatsHasAtLeastTwoRounds(t *testing.T) {
	run, table, err := timeJobs(t, Options{For: 1}, tinyScore(t), lazyBackend(never))
	must(t, err)
	wantIn(t, table, "Drift", "right")
	if len(run.Rounds) != 2 || run.Rounds[0].Score != *run.Score[0].Points || run.Drift[0].Rounds != 2 {
		t.Errorf("got %+v and %+v", run.Rounds, run.Score)
	}
}
