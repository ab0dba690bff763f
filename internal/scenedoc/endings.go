package scenedoc

// The usual endings of files, which are all that there is to go by in a list of them.
const (
	pictureEndings   = ".png .apng .jpg .jpeg .jpe .jfif .gif .webp .bmp .dib .pcx .tga .tif .tiff .ico .cur"
	videoEndings     = ".mp4 .m4v .mov .webm .mkv .avi .mts .m2ts .ts .mpg .mpeg .wmv .flv .ogv .mxf .y4m .3gp"
	soundEndings     = ".mp3 .m4a .aac .wav .flac .ogg .oga .opus .aif .aiff .caf .mka .wma .ac3"
	subtitlesEndings = ".srt .vtt"
	trackEndings     = ".gpx .geojson"
	tableEndings     = ".csv .tsv"
	fontEndings      = ".ttf .otf .ttc .woff .woff2"
)

// KindOfFile returns what a path's ending suggests: scene, image, video, audio,
// subtitles, tracks, table, font or nothing.
func KindOfFile(path string) string {
	for kind, endings := range map[string]string{
		"scene": ".yaml .yml .json", "image": pictureEndings, "video": videoEndings, "audio": soundEndings,
		"subtitles": subtitlesEndings, "tracks": trackEndings, "table": tableEndings, "font": fontEndings,
	} {
		if endsIn(path, endings) {
			return kind
		}
	}
	return ""
}

// IsScene reports whether a path has the ending of a scene file.
func IsScene(path string) bool { return KindOfFile(path) == "scene" }
