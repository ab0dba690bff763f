package memory

import (
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// heapStep is how much address space Go's heap may take beyond what it needs.
const heapStep = 64 << 20

// headroom returns how many more bytes may be mapped, and how many be touched.
func headroom() (addresses, resident int) {
	root := os.DirFS("/")
	addresses = unlimited
	for resource, usage := range map[int]string{unix.RLIMIT_DATA: "VmData:", unix.RLIMIT_AS: "VmSize:"} {
		var limit unix.Rlimit
		if unix.Getrlimit(resource, &limit) == nil && limit.Cur < unlimited {
			addresses = min(addresses, int(limit.Cur)-number(root, "proc/self/status", usage, 0)-heapStep)
		}
	}
	return addresses, residentHeadroom(root)
}

func residentHeadroom(root fs.FS) int {
	const meminfo = "proc/meminfo"
	room := number(root, meminfo, "MemAvailable:", unlimited) + number(root, meminfo, "SwapFree:", 0)

	groups, _ := fs.ReadFile(root, "proc/self/cgroup") // without it, no group limits the process
	for line := range strings.Lines(string(groups)) {
		_, line, _ = strings.Cut(strings.TrimSpace(line), ":")
		controller, group, _ := strings.Cut(line, ":")
		// A group's file cache gives way, so only its programs' own pages count.
		limit, usage := "memory.max", "anon "
		if controller == "memory" { // version 1
			limit, usage = "memory.limit_in_bytes", "total_rss "
		} else if controller != "" {
			continue
		}
		const mount = "sys/fs/cgroup"
		for dir := path.Join(mount, controller, group); strings.HasPrefix(dir, mount); dir = path.Dir(dir) {
			room = min(room, number(root, dir+"/"+limit, "", unlimited)-number(root, dir+"/memory.stat", usage, 0))
		}
	}
	return room
}

// number returns the bytes stated on the first line that starts with label.
func number(root fs.FS, file, label string, otherwise int) int {
	text, _ := fs.ReadFile(root, file) // a missing file has no such line
	for line := range strings.Lines(string(text)) {
		rest, labelled := strings.CutPrefix(line, label)
		digits, kilobytes := strings.CutSuffix(strings.TrimSpace(rest), " kB")
		if n, err := strconv.Atoi(digits); labelled && err == nil {
			if kilobytes {
				n <<= 10
			}
			return min(n, unlimited)
		}
	}
	return otherwise
}
