package sound

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"example.com/glview/internal/media/ffmpeg"
)

// Timestamps may be this many seconds late or early before samples are added or
// dropped to suit them. Those of live recordings jitter, and each mend clicks.
const (
	leastGap     = 0.015
	leastOverlap = 0.04
)

// A source gives samples in order, the channels in turn, and then silence.
type source interface {
	read(samples []float32) error
}

// An excerpt says what to decode.
type excerpt struct {
	path, filters  string
	seek           float64 // where to start reading, on the file's clock; 0 is its start
	channels, rate int
}

// excerpt starts so many seconds into the part's sound.
func (p part) excerpt(offset float64, channels, rate int) excerpt {
	const runUp = 2 // seconds: a decoder needs what came before, and streams are not stored in step
	start := p.Origin + p.Skip + offset
	e := excerpt{path: p.Path, filters: p.programme.filters(start, channels, rate), channels: channels, rate: rate}
	if track := p.programme[0]; start-runUp > track.Start && !track.Restarts {
		e.seek = min(start, track.End) - runUp
	}
	return e
}

// A decoder is a run of ffmpeg.
type decoder struct {
	excerpt
	process *ffmpeg.Process
	blocks  blockReader

	position int64  // samples in each channel, once what follows has been read
	silence  int64  // values to give before the block's
	block    []byte // what is left of it
	dropping bool   // the last block was all overlap
	ended    bool
}

func (e excerpt) open(ctx context.Context) (*decoder, error) {
	args := []string{"-copyts"}
	if e.seek > 0 {
		args = append(args, "-noaccurate_seek", "-seek_timestamp", "1", "-ss", fmt.Sprintf("%f", e.seek))
	}
	process, err := ffmpeg.FFmpeg.Start(ctx, slices.Concat(args, ffmpeg.Input(e.path), []string{
		"-filter_complex_threads", "1", "-filter_complex", e.filters + "[out]", "-map", "[out]",
		"-map_metadata", "-1", "-map_chapters", "-1", "-c:a", "pcm_f32le", "-f", "matroska", "pipe:1",
	})...)
	if err != nil {
		return nil, err
	}
	return &decoder{excerpt: e, process: process, blocks: blockReader{stream: bufio.NewReaderSize(process, 1<<16)}}, nil
}

const sampleBytes = 4

func (d *decoder) read(samples []float32) error {
	for len(samples) > 0 {
		count := len(samples)
		switch {
		case d.ended:
			clear(samples)
		case d.silence > 0:
			count = int(min(int64(count), d.silence))
			clear(samples[:count])
			d.silence -= int64(count)
		case len(d.block) >= sampleBytes:
			count = min(count, len(d.block)/sampleBytes)
			for i := range count {
				samples[i] = finite(math.Float32frombits(binary.LittleEndian.Uint32(d.block[i*sampleBytes:])))
			}
			d.block = d.block[count*sampleBytes:]
		default:
			count = 0
			if err := d.nextBlock(); err != nil {
				return fmt.Errorf("%s: its sound cannot be read; mute it with `sound: false`, or use another file: %w", d.path, err)
			}
		}
		samples = samples[count:]
	}
	return nil
}

// finite silences what only damage could give, and would spread through a mix.
func finite(sample float32) float32 {
	const loudest = 1000
	if sample > -loudest && sample < loudest {
		return sample
	}
	return 0
}

// nextBlock keeps the samples in step with their timestamps.
func (d *decoder) nextBlock() error {
	block, milliseconds, err := d.blocks.next()
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		d.ended = true
		return d.process.Wait()
	}
	if err != nil {
		return err
	}
	stride := int64(d.channels * sampleBytes)
	late := milliseconds*int64(d.rate)/1000 - d.position
	switch seconds := float64(late) / float64(d.rate); {
	case seconds > leastGap || d.position == 0 && late > 0:
		d.silence = late * int64(d.channels)
		d.position += late
	case seconds < -leastOverlap || d.dropping && late < 0:
		block = block[min(-late*stride, int64(len(block))):]
	}
	d.block, d.dropping = block, len(block) == 0
	d.position += int64(len(block)) / stride
	return nil
}

// all returns so many samples of each channel.
func (e excerpt) all(ctx context.Context, length int64) ([]float32, error) {
	d, err := e.open(ctx)
	if err != nil {
		return nil, err
	}
	defer d.process.Kill()
	samples := make([]float32, length*int64(e.channels))
	return samples, d.read(samples)
}

// A recording returns all of a sound, once that is in memory.
type recording func() ([]float32, error)

// A playback is the source for a recording.
type playback struct {
	whole recording
	at    int
}

func (p *playback) read(samples []float32) error {
	whole, err := p.whole()
	count := copy(samples, whole[min(p.at, len(whole)):])
	clear(samples[count:])
	p.at += count
	return err
}
