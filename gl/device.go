//go:build cgo

package gl

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"example.com/glview/internal/core/glcontext"
)

// Devices lists this machine's devices, those that do not work included.
func Devices() ([]Device, error) {
	count, err := glcontext.Count()
	devices := make([]Device, count)
	for i := range devices {
		var t *glcontext.Thread
		if t, devices[i] = openNumbered(i + 1); t != nil {
			t.Stop()
		}
	}
	return devices, err
}

// openDevice opens the device that [Options.Device] asks for.
func openDevice(number int) (*glcontext.Thread, Device, error) {
	count, err := glcontext.Count()
	if err != nil {
		return nil, Device{}, err
	}
	if number < 0 || number > count {
		return nil, Device{}, fmt.Errorf("there is no device %d: this machine has %d, numbered from 1", number, count)
	}
	if number > 0 {
		t, device := openNumbered(number)
		return t, device, device.Err
	}
	software := 0
	for number := 1; number <= count; number++ {
		t, device := openNumbered(number)
		switch {
		case t == nil:
			err = cmp.Or(err, device.Err)
		case !device.Software() || software == 0 && number == count:
			return t, device, nil
		default:
			t.Stop()
			software = cmp.Or(software, number)
		}
	}
	if software == 0 {
		return nil, Device{}, err
	}
	return openDevice(software)
}

// openNumbered returns no thread if the device has an Err.
func openNumbered(number int) (*glcontext.Thread, Device) {
	t, err := glcontext.Start(number)
	if err != nil {
		return nil, Device{Number: number, Err: err}
	}
	var device Device
	_ = t.Do(func() error {
		device = currentDevice()
		device.UUID = glcontext.UUID()
		return nil
	})
	device.Number, device.Node = number, glcontext.Node(number-1)
	return t, device
}

func currentDevice() Device {
	text := func(name uint32) string { return gl.GoStr(gl.GetString(name)) }
	version, bufferTexels := glcontext.Version(), 0
	if !version.ES { // which has buffer textures only from 3.2
		bufferTexels = integer(gl.MAX_TEXTURE_BUFFER_SIZE)
	}
	d := Device{
		Name: text(gl.RENDERER), Vendor: text(gl.VENDOR), Driver: text(gl.VERSION),
		ES: version.ES, HasCompute: version.HasCompute(),
		Limits: Limits{
			TextureSide:  min(integer(gl.MAX_TEXTURE_SIZE), integer(gl.MAX_VIEWPORT_DIMS)),
			BufferTexels: bufferTexels,
			// The slowest GPUs take a few tenths of a second over either.
			DrawsPerRound: 1 << 17, SamplesPerRun: 1 << 29,
		},
	}
	if d.Software() {
		// Nothing resets it. But llvmpipe silently stops a shader after 65,535
		// steps of all its loops together, and a draw can take two dozen.
		d.Limits.DrawsPerRound, d.Limits.SamplesPerRun = 2048, math.MaxInt
	}
	return d
}

// orUsual fills in the sizes that suit a device. A software renderer pays for
// each invocation and each fetch, so it gets tall columns, and it sorts more
// slowly than the host that it runs on.
func (t Tuning) orUsual(d Device) Tuning {
	usual := Tuning{Group: image.Pt(32, 4), Column: 2, Crowd: 256}
	if d.Software() {
		usual = Tuning{Group: image.Pt(64, 1), Column: 8, Crowd: math.MaxInt}
	}
	return Tuning{t.Tile, cmp.Or(t.Group, usual.Group), cmp.Or(t.Column, usual.Column), cmp.Or(t.Crowd, usual.Crowd)}
}

// forStack is orUsual for a stack. Down a column, a card would hold every layer's
// record in registers, and it has too few.
func (t Tuning) forStack(d Device) Tuning {
	if !d.Software() {
		t.Column = cmp.Or(t.Column, 1)
	}
	return t.orUsual(d)
}

// integer returns a state value; for a pair, the smaller one.
func integer(name uint32) int {
	pair := [2]int32{1<<31 - 1, 1<<31 - 1}
	gl.GetIntegerv(name, &pair[0])
	return int(min(pair[0], pair[1]))
}
