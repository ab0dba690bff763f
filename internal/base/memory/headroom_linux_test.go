package memory

import (
	"testing"
	"testing/fstest"
)

func TestTheTightestLimitCounts(t *testing.T) {
	for want, files := range map[int]map[string]string{
		unlimited: {},
		3072:      {"proc/meminfo": "MemTotal: 9 kB\nMemAvailable:   2 kB\nSwapFree: 1 kB\n"},
		700: {
			"proc/self/cgroup": "0::/a/b\n", "sys/fs/cgroup/a/b/memory.max": "max\n",
			"sys/fs/cgroup/a/memory.max": "1000\n", "sys/fs/cgroup/a/memory.stat": "anon 300\nfile 600\n",
		},
		500: {"proc/self/cgroup": "5:cpu:/\n4:memory:/host/name\n", "sys/fs/cgroup/memory/memory.limit_in_bytes": "500\n"},
	} {
		root := fstest.MapFS{}
		for name, text := range files {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := residentHeadroom(root); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}
