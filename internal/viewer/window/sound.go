//go:build cgo && !headless

package window

import (
	"time"
	"unsafe"

	"github.com/gen2brain/malgo"

	"example.com/glview/internal/viewer/speaker"
)

// The device holds so many periods of sound, which is how long a sample waits to be heard.
const (
	soundPeriod  = 20 * time.Millisecond
	soundPeriods = 4
)

// soundSystems are loaded when they are tried, so none need be installed. The
// library's own list ends with one that plays to nowhere.
var soundSystems = []malgo.Backend{malgo.BackendWasapi, malgo.BackendCoreaudio, malgo.BackendPulseaudio, malgo.BackendAlsa}

// openSound is the [speaker.Device] of the system's usual output.
func openSound(fill func(samples []float32, heard time.Time)) (stop func(), err error) {
	quietenSound()
	system, err := malgo.InitContext(soundSystems, malgo.ContextConfig{}, nil)
	if err != nil {
		return nil, err
	}
	free := func() {
		_ = system.Uninit() // nothing is lost if it fails
		system.Free()
	}
	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.Playback.Format, config.Playback.Channels, config.SampleRate = malgo.FormatF32, speaker.Channels, speaker.Rate
	config.PeriodSizeInMilliseconds, config.Periods = uint32(soundPeriod.Milliseconds()), soundPeriods
	config.Pulse.StreamNamePlayback = "glview"
	device, err := malgo.InitDevice(system.Context, config, malgo.DeviceCallbacks{Data: func(out, _ []byte, count uint32) {
		samples := unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(out))), speaker.Channels*count)
		fill(samples, time.Now().Add((soundPeriods-1)*soundPeriod))
	}})
	if err != nil {
		free()
		return nil, err
	}
	stop = func() {
		device.Uninit()
		free()
	}
	if err := device.Start(); err != nil {
		stop()
		return nil, err
	}
	return stop, nil
}
