// Package window shows the benchmark's frames while they are timed. It has a
// context of its own and is handed finished pictures, so the backends draw just
// as they would with no window, on any device.
package window
