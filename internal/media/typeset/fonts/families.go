package fonts

import "slices"

// Families returns the sorted names of the built-in and installed families, but for the default.
func Families() []string {
	names := []string{"DejaVu Sans", "DejaVu Sans Bold", "Liberation Sans"}
	for _, face := range installed() {
		names = append(names, face.Family)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
