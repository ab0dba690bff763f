package main

const (
	ffmpeg = "ffmpeg -nostdin -v error -y"
	render = `"$GLVIEW" render `

	// The peers write JPEG as glview does.
	vipsJPEG   = "[Q=92,subsample_mode=on]"
	magickJPEG = " -quality 92 -sampling-factor 2x2 -define jpeg:optimize-coding=false "
	ffmpegJPEG = " -q:v 2 -huffman default -pix_fmt yuvj420p "
)

// The demos' paintings are smoother than photographs, so they are given grain.
const commonInputs = `
photo() { ` + ffmpeg + ` -i demos/$1 -vf "scale=$2,format=yuv444p,noise=c0s=7:c1s=3:c2s=3" -pix_fmt rgb24 $3; }
photo lake.png 6000:4000 large.ppm
photo valley.png 3000:2000 medium.ppm
photo garden.png 1920:1080 screen.ppm
cjpeg -quality 92 large.ppm >large.jpg
cjpeg -quality 92 medium.ppm >medium.jpg
vips copy screen.ppm screen.png
` + render + `'{text: glview, font_size: 80, box: "#0008", radius: 20}' --size 360x140 -o logo.png
`

const stillInputs = `
cjpeg -quality 92 -progressive medium.ppm >progressive.jpg
` + render + `'{image: demos/balloons.png, fit: stretch, opacity: 0.8}' --size 1920x1080 -o veil.png
` + render + `'{image: screen.png, fit: cover}' --size 64x64 -o tiny.png
` + render + `'{image: logo.png, fit: contain}' --size 64x64 -o tiny-logo.png
` + render + `'{image: screen.png, fit: cover}' --size 1200x630 -o card.jpg
mkdir folder
for n in $(seq 12); do cp medium.jpg folder/$n.jpg; done
cp /usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf font.ttf
{ echo name; seq -f 'Guest-%g' 200; } >guests.csv
echo '{vars: {name: ""}, layers: [{image: card.jpg}, {image: logo.png, at: [800, 40]},
  {text: "${name}", font: font.ttf, font_size: 64, at: [80, 240]}]}' >card.yaml
`

func stillTable() table {
	return table{
		heading: "Still pictures, in ms", columns: []string{ours, "vips", "ffmpeg", "ImageMagick"}, inputs: stillInputs,
		jobs: []job{
			overlay("watermark", "a logo on a JPEG of 24 megapixels", "large.jpg", "logo.png", ".jpg"),
			overlay("progressive", "the same on a progressive one of 6", "progressive.jpg", "logo.png", ".jpg"),
			overlay("png", "two 1080p PNGs to one", "screen.png", "veil.png", ".png"),
			overlay("tiny", "two 64×64 PNGs to one", "tiny.png", "tiny-logo.png", ".png"),
			{"thumbnail", "24 megapixels to 1200×800", ".jpg", map[string]string{
				ours:          render + "'{image: large.jpg, fit: cover}' --size 1200x800 -o $OUT",
				"vips":        "vips thumbnail large.jpg $OUT" + vipsJPEG + " 1200",
				"ffmpeg":      ffmpeg + " -lowres 1 -i large.jpg -s 1200x800" + ffmpegJPEG + "$OUT",
				"ImageMagick": "convert -define jpeg:size=2400x1600 large.jpg -resize 1200x800" + magickJPEG + "$OUT",
			}},
			{"webp", "a 1080p PNG to lossy WebP", ".webp", map[string]string{
				ours:          render + "screen.png --quality 80 -o $OUT",
				"vips":        "vips copy screen.png $OUT[Q=80]",
				"ffmpeg":      ffmpeg + " -i screen.png -quality 80 $OUT",
				"ImageMagick": "convert screen.png -quality 80 $OUT",
			}},
			{"folder", "a logo on 12 JPEGs of 6 megapixels", ".jpg", map[string]string{
				ours:   render + "--each folder/* '{image: logo.png}' -o $OUT.d/{name}.jpg; ln $OUT.d/1.jpg $OUT",
				"vips": "ls folder | xargs -P $CORES -I % vips composite2 folder/% logo.png $OUT.d/%" + vipsJPEG + " over; ln $OUT.d/1.jpg $OUT",
				"ffmpeg": ffmpeg + " -i folder/%d.jpg -i logo.png -filter_complex " + jpegOverlay + ffmpegJPEG +
					"$OUT.d/%d.jpg; ln $OUT.d/1.jpg $OUT",
			}},
			cards("cards", "200 name cards of 1200×630, as JPEG", ".jpg", magickJPEG),
			cards("png-cards", "the same as PNG", ".png", " -quality 11 -define png:color-type=2 "),
		},
	}
}

// jpegOverlay keeps ffmpeg from converting the whole photograph to video's range and back.
const jpegOverlay = "'[0]setrange=limited[a];[1]scale=out_range=full,format=yuva420p[b];[a][b]overlay,setrange=full'"

func overlay(name, title, under, over, ending string) job {
	vips, magick, filter := "", " ", "overlay=format=rgb -pix_fmt rgb24 "
	if ending == ".jpg" {
		vips, magick, filter = vipsJPEG, magickJPEG, jpegOverlay+ffmpegJPEG
	}
	return job{name, title, ending, map[string]string{
		ours:          render + under + " " + over + " -o $OUT",
		"vips":        "vips composite2 " + under + " " + over + " $OUT" + vips + " over",
		"ffmpeg":      ffmpeg + " -i " + under + " -i " + over + " -filter_complex " + filter + "$OUT",
		"ImageMagick": "convert " + under + " " + over + " -composite" + magick + "$OUT",
	}}
}

// cards gives ImageMagick its quickest way: a process for each core, which keeps
// the backdrop in memory and compresses PNG as lightly as it can.
func cards(name, title, ending, settings string) job {
	first := "; ln $OUT.d/Guest-1" + ending + " $OUT"
	return job{name, title, ending, map[string]string{
		ours: render + "card.yaml --data guests.csv -o $OUT.d/{name}" + ending + first,
		"ImageMagick": `for core in $(seq $CORES); do
			MAGICK_THREAD_LIMIT=1 convert card.jpg logo.png -geometry +800+40 -composite -alpha off -depth 8` + settings + `\
				-font font.ttf -pointsize 64 -fill white -gravity northwest \
				$(sed -n "$((core + 1))~${CORES}s|.*|( +clone -annotate +80+240 & -write $OUT.d/&` + ending + ` +delete )|p" guests.csv) null: &
		done; wait` + first,
	}}
}
