package main

const x264 = "-c:v libx264 -preset veryfast"

// Each clip pans across a picture, and has new grain in every frame.
const videoInputs = `
film() {
	` + ffmpeg + ` -i $1 $3 -t 3 -r 30 -vf 'scale=2112:1188:out_color_matrix=bt709:out_range=tv,format=yuv420p,setsar=1,
		loop=-1:1,settb=1/30,setpts=N,crop=1920:1080:2*n:n,noise=c0s=4:c0f=t' ` + x264 + ` -crf 18 -colorspace bt709 $2
}
film screen.ppm clip.mp4 '-f lavfi -i sine'
film demos/studio.jpg green.mp4
` + ffmpeg + ` -i clip.mp4 -t 0.2 ` + x264 + ` short.mp4
` + ffmpeg + ` -i green.mp4 -vf crop=64:64:96:96,scale=1:1 -frames:v 1 -pix_fmt rgb24 -f rawvideo - | od -An -tx1 | tr -d ' \n' >screen-colour
`

// toVideoColours is for what ffmpeg has as RGB, or in JPEG's matrix.
const toVideoColours = "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p"

func videoTable() table {
	return table{
		heading: "Three seconds of 1080p, in ms", columns: []string{ours, "ffmpeg", floor}, inputs: videoInputs,
		jobs: []job{
			video("logo", "in a corner", "clip.mp4 '{image: logo.png, at: [40, 40]}'", "-i clip.mp4 -i logo.png", "overlay=40:40"),
			video("short", "the same on six frames", "short.mp4 '{image: logo.png, at: [40, 40]}'", "-i short.mp4 -i logo.png", "overlay=40:40"),
			video("inset", "a second clip at a third of its size", "clip.mp4 '{image: green.mp4, width: 640, at: [1240, 680]}'",
				"-i clip.mp4 -i green.mp4", "[1]scale=640:360[small];[0][small]overlay=1240:680"),
			video("blend", "two clips, by `screen`", "clip.mp4 '{image: green.mp4, blend: screen}'",
				"-i clip.mp4 -i green.mp4", "[0]format=gbrp[a];[1]format=gbrp[b];[a][b]blend=all_mode=screen,"+toVideoColours),
			video("upright", "a clip over its own blur, at 1080×1920",
				"--size 1080x1920 '{image: clip.mp4, fit: cover, blur: 30, sound: false}' '{image: clip.mp4, fit: contain}'",
				"-i clip.mp4", "split[a][b];[a]crop=608:1080,scale=1080:1920,gblur=30[fill];[b]scale=1080:608[whole];[fill][whole]overlay=0:656"),
			video("zoom", "into a photograph", "--size 1920x1080 '{image: medium.jpg, fit: cover, scale: {0: 1, 3: 1.15}}'",
				"-i medium.jpg", "crop=3000:1688,"+toVideoColours+",zoompan=z=1+on/600:x=iw/2-iw/zoom/2:y=ih/2-ih/zoom/2:d=91:s=1920x1080:fps=30"),
			// The loop filter decodes the picture once, which is ffmpeg's quickest way.
			video("key", "a green screen, over a picture", "screen.png '{image: green.mp4, key: screen}'", "-i green.mp4 -r 30 -i screen.png",
				"[1]"+toVideoColours+",loop=-1:1,setpts=N/30/TB[back];[0]chromakey=0x$(cat screen-colour):0.08:0.04,despill[cut];[back][cut]overlay=shortest=1"),
		},
	}
}

// video has both programs encode alike. The floor is to decode ffmpeg's result and encode it again.
func video(name, title, layers, inputs, graph string) job {
	const encode = " " + x264 + " -colorspace bt709 -c:a copy $OUT"
	return job{name, title, ".mp4", map[string]string{
		ours:     render + layers + " --ffmpeg-args '" + x264 + "' -o $OUT",
		"ffmpeg": ffmpeg + " " + inputs + ` -filter_complex "` + graph + `"` + encode,
		floor:    ffmpeg + " -i ffmpeg.mp4" + encode,
	}}
}
