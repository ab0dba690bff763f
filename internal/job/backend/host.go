package backend

import (
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
)

// A Machine identifies the host in a saved report.
type Machine struct {
	Name      string `json:"name"`
	OS        string `json:"os"`
	Arch      string `json:"arch"`
	Processor string `json:"processor"`
	Cores     int    `json:"cores"`
	Version   string `json:"glview"`
}

// A Card identifies an OpenGL device in a saved report.
type Card struct {
	Number   int    `json:"number"`
	Name     string `json:"name"`
	Vendor   string `json:"vendor"`
	Driver   string `json:"driver"`
	Software bool   `json:"software"`
	UUID     string `json:"uuid,omitempty"`
	Node     string `json:"drm_node,omitempty"`
}

// Host describes this machine. What the system does not tell is left empty.
func Host() Machine {
	m := Machine{OS: runtime.GOOS, Arch: runtime.GOARCH, Cores: runtime.NumCPU(), Version: Version()}
	m.Name, _ = os.Hostname()
	processors, _ := os.ReadFile("/proc/cpuinfo")
	if model := regexp.MustCompile(`(?m)^model name\s*: (.*)$`).FindSubmatch(processors); model != nil {
		m.Processor = string(model[1])
	}
	return m
}

// Version is the tag or commit that Go stamped this program with. It is
// "(devel)" if Go had no checkout to ask.
func Version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return build.Main.Version
	}
	return "(devel)"
}
