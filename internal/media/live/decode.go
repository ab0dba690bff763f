package live

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"example.com/glview/internal/base/exact"
	"example.com/glview/internal/media/ffmpeg"
	"example.com/glview/internal/media/sound"
)

// soundStream comes second among those that ffmpeg sends.
const soundStream = 1

func (p *pipe) arguments(s *Source, withSound bool) []string {
	// Threads that each take a frame would hold as many back.
	const quickPixels = 1920 * 1088
	threads := ffmpeg.Threads()
	if s.Size.X*s.Size.Y <= quickPixels {
		threads = append(threads, "-thread_type", "slice")
	}
	in, out := s.Decoding()
	if withSound {
		// If the sound stops, frames wait for it for a second at most.
		out = append(out, "-map", fmt.Sprint("0:", s.Sound.Stream), "-af", sound.LiveFilters(*s.Sound), "-c:a", "pcm_f32le", "-max_interleave_delta", "1000000")
	}
	return slices.Concat(p.options, threads, in, ffmpeg.PipedInput(), out, []string{
		"-fps_mode", "passthrough", "-enc_time_base:v", "1/1000000", "-map_metadata", "-1", "-map_chapters", "-1",
		"-f", "nut", "-write_index", "0", "-flush_packets", "1", "pipe:1",
	})
}

// decode has ffmpeg turn the pipe into raw frames and samples, with their times.
func (p *pipe) decode(s *Source, withSound bool) error {
	process, err := p.inputs.start(ffmpeg.FFmpeg, p.arguments(s, withSound)...)
	if err != nil {
		return err
	}
	defer process.Kill()
	go feed(process, io.MultiReader(&p.seen, p.rest))
	d := demuxer{Source: s, packets: nutReader{stream: bufio.NewReaderSize(process, 1<<16)}}
	for err == nil {
		err = d.next()
	}
	s.lastSound = d.sound
	if !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return err
	}
	if p.inputs.ctx.Err() != nil {
		return nil
	}
	err = process.Wait()
	return cmp.Or(p.camera.failure(), err)
}

// A demuxer gives each frame its time, and the sound that came before it.
type demuxer struct {
	*Source
	packets nutReader

	origin float64 // the first frame's timestamp
	latest frame
	sound  []float32
}

// next returns io.EOF at the end, or when no more is wanted.
func (d *demuxer) next() error {
	packet, err := d.packets.next()
	switch {
	case err != nil:
		return err
	case packet.stream == soundStream:
		return d.hear(packet)
	case packet.size != d.FrameBytes():
		return errMalformed
	}
	pixels, err := d.readPixels(packet.body)
	if err != nil {
		return err
	}
	if d.latest.pixels == nil {
		d.origin, d.soundOrigin = packet.time, packet.time
		return d.pass(frame{pixels: pixels})
	}
	return d.pass(frame{pixels: pixels, time: d.settle(packet.time - d.origin)})
}

func (d *demuxer) pass(f frame) error {
	d.latest = f
	f.sound, d.sound = d.sound, nil
	if !d.send(f) {
		return io.EOF
	}
	return nil
}

// settle undoes the rounding of a container that counts in milliseconds, and a
// camera's jitter. Frames whose clock has stopped or gone back follow at the usual rate.
func (d *demuxer) settle(time float64) float64 {
	const rounding = 0.00101
	onBeat := d.timeOf(int64(exact.Round(exact.Mul(time, d.Rate.Float()))))
	if onBeat > d.latest.time && (d.Camera || math.Abs(onBeat-time) < rounding) {
		return onBeat
	}
	if time < d.latest.time+rounding/2 {
		d.origin -= d.latest.time + d.period() - time
		return d.latest.time + d.period()
	}
	return time
}

// hear repeats the last frame now and then if only sound comes, which would otherwise pile up.
func (d *demuxer) hear(packet nutPacket) error {
	const patience = 10 // seconds
	data := make([]byte, packet.size)
	if _, err := io.ReadFull(packet.body, data); err != nil {
		return err
	}
	for ; len(data) >= 4; data = data[4:] {
		d.sound = append(d.sound, math.Float32frombits(binary.LittleEndian.Uint32(data)))
	}
	if time := packet.time - d.origin; d.latest.pixels != nil && time > d.latest.time+patience {
		return d.pass(frame{pixels: d.latest.pixels, time: time})
	}
	return nil
}
