package imagefile

import (
	"errors"
	"image"

	"example.com/glview/imagefile/internal/heif"
	"example.com/glview/imagefile/internal/icc"
	"example.com/glview/internal/media/ffmpeg"
)

func measureHEIF(data []byte) (claim, error) {
	file, err := heif.Parse(data)
	if err != nil {
		return claim{}, withHEIFRemedy(err)
	}
	c := claim{size: file.Size(), frames: len(file.Delays), opaque: !file.HasAlpha(), stored: orientation(file.Orientation())}
	const planeBits, deepBits = 128, 64
	c.extraBits = planeBits*file.CodedPixels()/c.pixels() + deepBits
	return c, nil
}

func withHEIFRemedy(err error) error {
	if _, sound := errors.AsType[heif.UnsupportedError](err); sound {
		return unsupportedError("has " + err.Error() + "; save it as a JPEG or a PNG")
	}
	if errors.Is(err, ffmpeg.ErrMissing) {
		return unsupportedError("needs the ffmpeg and ffprobe programs; " + ffmpeg.ErrMissing.Error())
	}
	return err
}

func decodeHEIF(data []byte) (*Image, error) {
	file, err := heif.Parse(data)
	if err != nil {
		return nil, err
	}
	var img *Image
	var frames []Frame
	codes, err := file.Decode(func(decoded image.Image) {
		img = imageOf(decoded)
		if file.Delays != nil {
			frames = append(frames, Frame{Picture: img.Picture, Delay: shownDelay(file.Delays[len(frames)])})
		}
	})
	if err != nil {
		return nil, withHEIFRemedy(err)
	}
	if len(frames) > 1 {
		img = imageOfFrames(frames, file.Plays)
	}
	if img.space = icc.Parse(file.Profile()); img.space == nil {
		img.space = icc.FromCodes(codes.Primaries, codes.Transfer)
	}
	return img, nil
}
