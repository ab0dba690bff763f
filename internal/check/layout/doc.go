// Package layout holds no code, only tests of the source tree as a whole: that
// imports run one way, and that floats are the same on every processor.
package layout
