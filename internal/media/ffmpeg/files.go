package ffmpeg

const fileProtocol = "file:"

// containers are the formats that hold their own data. Playlists, scripts and
// numbered patterns, which open other files, are left out. The last few hold
// only sound, and are here so that they can be told from rubbish.
const containers = "mov,matroska,avi,mpegts,mpeg,flv,ogg,asf,mxf,nut,ivf,dv,rm,yuv4mpegpipe," +
	"h264,hevc,mpegvideo,m4v,obu,wav,mp3,flac,aac,aiff,ac3,eac3,dts,caf,w64,au,wv,ape,amr"

// File returns path as an argument that can only mean a local file, never an
// option or a URL. For an output, name the format too, with -f.
func File(path string) string { return fileProtocol + path }

// Input returns the arguments that read one local file and nothing that it
// points to. Other options for this input go before them.
func Input(path string) []string {
	return []string{"-protocol_whitelist", "file", "-format_whitelist", containers, "-i", File(path)}
}

// PipedInput is [Input] for what is written to the program.
func PipedInput() []string {
	const pictures = ",mjpeg,png_pipe" // one after another
	return []string{"-protocol_whitelist", "pipe", "-format_whitelist", containers + pictures, "-i", "pipe:0"}
}
