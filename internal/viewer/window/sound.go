//go:build cgo && !headless

package window

import (
	"time"
	"unsafe"

	"github.com/gen2brain/malgo"

	"example.com/glview/internal/viewer/speaker"
)

// A device asks for more while it has about a period left, which is then how long a
// sample waits to be heard. A picture takes a while to reach the screen too.
const (
	soundPeriod  = 40 * time.Millisecond
	pictureDelay = 20 * time.Millisecond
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
	config.PeriodSizeInMilliseconds, config.Periods = uint32(soundPeriod.Milliseconds()), 2
	config.NoFixedSizedCallback = 1 // or they would wait in one more buffer
	config.Pulse.StreamNamePlayback = "glview"
	device, err := malgo.InitDevice(system.Context, config, malgo.DeviceCallbacks{Data: func(out, _ []byte, count uint32) {
		samples := unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(out))), speaker.Channels*count)
		fill(samples, time.Now().Add(soundPeriod-pictureDelay))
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
