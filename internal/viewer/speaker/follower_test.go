package speaker

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

const period = Rate / 50

// A rig is a follower of a loop whose every sample is its own number.
type rig struct {
	follower
	feed chan []float32
	fed  int
}

func newRig(length int) *rig {
	feed := make(chan []float32, chunksAhead)
	return &rig{feed: feed, follower: follower{chunks: feed, length: length, epoch: time.Unix(1000, 0)}}
}

func (r *rig) topUp() {
	for len(r.feed) < cap(r.feed) {
		chunk := make([]float32, Channels*chunkLength)
		for i := range chunk {
			chunk[i] = float32((r.fed + i/Channels) % r.length)
		}
		r.fed += chunkLength
		r.feed <- chunk
	}
}

func (r *rig) pull(seconds float64) []float32 {
	out := make([]float32, Channels*period)
	r.fill(out, r.epoch.Add(time.Duration(seconds*1e9)))
	return out
}

func TestADriftingDeviceStaysInStepWithNoJump(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, speed := range []float64{1, 1.0005, 0.9995} {
		r, last := newRig(200*Rate), float32(0)
		for call := range 150 * 50 {
			r.topUp()
			heard := float64(call) / 50 * speed
			out := r.pull(heard + min(float64(call), 1)*(dice.Float64()-0.5)*0.04)
			if off := float64(out[0])/Rate - heard; math.Abs(off) > 0.025 {
				t.Fatalf("at speed %v the sound is off by %.3f s after %.0f s", speed, off, heard)
			}
			if step := out[0] - last; call > 0 && step != 1 {
				t.Fatalf("at speed %v the sound jumps by %v samples after %.0f s", speed, step, heard)
			}
			last = out[len(out)-1]
		}
	}
}

func TestTheSoundCatchesUpAfterAStall(t *testing.T) {
	r := newRig(3 * Rate)
	if out := r.pull(0.1); out[0] != 0 || out[len(out)-1] != 0 {
		t.Errorf("with no mix, there is sound: %v", out[:4])
	}
	r.topUp()
	if got := r.pull(0.5)[0]; got != Rate/2 {
		t.Errorf("a late mix starts at sample %v", got)
	}
	var got float32
	for call := range 5 { // the device was away for a second, and a loop has gone by
		r.topUp()
		got = r.pull(4.5 + float64(call)/50)[0]
	}
	if want := 1.58 * Rate; math.Abs(float64(got)-want) > 1 {
		t.Errorf("after a stall the sound is at sample %v, want %v", got, want)
	}
}

func TestADeviceThatRacesIsGivenSilence(t *testing.T) {
	r := newRig(100 * Rate)
	for range 1000 {
		r.topUp()
		r.pull(0)
	}
	if r.position > Rate/2 {
		t.Errorf("%d samples went in no time", r.position)
	}
}
