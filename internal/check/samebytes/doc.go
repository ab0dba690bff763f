// Package samebytes holds no code, only tests that glview draws the same bytes
// on amd64 and arm64. The build for the other processor runs under qemu-user.
package samebytes
