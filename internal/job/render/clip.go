package render

// IsClip reports whether the output is one file that takes many frames.
func (o Output) IsClip() bool { return o.kind() == animation || o.kind() == videoFile }
