package viewer

import (
	"errors"
	"math"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"example.com/glview/internal/viewer/speaker"
)

// A mockSpeaker is a device that plays when the test says so.
type mockSpeaker struct {
	mu     sync.Mutex
	fill   func([]float32, time.Time) // nil while it is closed
	opened int
}

func (m *mockSpeaker) open(fill func([]float32, time.Time)) (func(), error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.fill = fill
	m.opened++
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.fill = nil
	}, nil
}

// pull returns the level at the start of 10 ms, and whether the device is open.
func (m *mockSpeaker) pull(heard time.Time) (level float64, open bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	out := make([]float32, speaker.Channels*speaker.Rate/100)
	if m.fill != nil {
		m.fill(out, heard)
	}
	return float64(out[1]), m.fill != nil
}

// startRamp opens a second of 100 frames, with a mono sound whose level tells the time.
func startRamp(t *testing.T, device speaker.Device) *session {
	ramp := filepath.Join(t.TempDir(), "ramp.wav")
	ffmpeg(t, "aevalsrc=0.1+t/2:s=48000:d=1", ramp)
	text := "fps: 100\n" + stage + "  - audio: " + strconv.Quote(ramp) + "\n"
	return start(t, text, Options{Inputs: []string{"scene.yaml"}, Speaker: device})
}

// until lets the background work, while the session's clock stands still.
func (s *session) until(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if s.wait(0); time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func TestSoundKeepsStepWithThePicture(t *testing.T) {
	m := new(mockSpeaker)
	s := startRamp(t, m.open)
	listen := func(what string, frames int, volume float64) {
		t.Helper()
		for range frames {
			var level float64
			s.until(what, func() bool { level, _ = m.pull(s.clock); return level != 0 })
			s.wait(0)
			if heard := (level/volume - 0.1) * 200; math.Abs(heard-float64(s.work.head.frame)) > 1.1 {
				t.Fatalf("%s: frame %d is shown while frame %.2f is heard", what, s.work.head.frame, heard)
			}
			s.wait(10 * time.Millisecond)
		}
	}
	closed := func() bool { _, open := m.pull(s.clock); return !open }

	s.typeText(" ")
	s.wait(200 * time.Millisecond)
	if s.work.head.frame != 0 {
		t.Errorf("the picture went on to frame %d without the sound", s.work.head.frame)
	}
	listen("playing round the loop", 230, 1)
	s.must(s.work.doc.Set(1, "at", "5, 0", 0))
	listen("an edit of the picture", 10, 1)
	if m.opened != 1 || s.work.head.frame != 40 {
		t.Errorf("the device was opened %d times, and the frame is %d", m.opened, s.work.head.frame)
	}

	s.typeText(" ")
	s.until("the pause", closed)
	s.work.head.seek(70)
	s.typeText(" ")
	listen("a seek", 10, 1)

	s.typeText("u")
	s.until("the mute", closed)
	s.wait(50 * time.Millisecond)
	s.typeText("u")
	listen("the end of the mute", 5, 1)

	s.must(s.work.doc.Set(2, "volume", 0.5, 0))
	s.until("the new mix", func() bool { m.mu.Lock(); defer m.mu.Unlock(); return m.opened == 4 })
	listen("an edit of the sound", 20, 0.5)
	if s.work.head.frame != 10 {
		t.Errorf("the frame is %d", s.work.head.frame)
	}
}

func TestThePicturePlaysWithoutADevice(t *testing.T) {
	s := startRamp(t, func(func([]float32, time.Time)) (func(), error) { return nil, errors.New("no card") })
	s.typeText(" ")
	s.until("the start", func() bool { return !s.work.head.epoch.IsZero() })
	if s.wait(300 * time.Millisecond); s.work.head.frame != 30 || s.failure != nil || s.notice.words != "" {
		t.Errorf("frame %d, with the failure %v and the notice %q", s.work.head.frame, s.failure, s.notice.words)
	}
}

func TestThePictureDoesNotWaitLongForADeadDevice(t *testing.T) {
	s := startRamp(t, new(mockSpeaker).open)
	s.typeText(" ")
	s.wait(longestCue)
	if s.wait(300 * time.Millisecond); s.work.head.frame != 30 {
		t.Errorf("the frame is %d", s.work.head.frame)
	}
}
