package main

import (
	"runtime"
	"strings"
	"testing"
)

func TestCompletionOffersNames(t *testing.T) {
	enterFixtures(t)
	writeRow(t, "winter.png", blue)
	const withFiles, withoutFiles = ":0\n", ":4\n"
	for line, want := range map[string][]string{
		"render --backend ": {"auto\n", "gl-compute\n", "ref\n" + withoutFiles},
		"bench --backend ":  {"baseline\n"},
		"bench --sizes ":    {"1080p\n"},
		"view win":          {"window\n", "winter.png\n"},
		"shaders f":         {"fog\t"},
		"completion z":      {"zsh\n"},
		"render -o ":        {withFiles},
		"key --garbage ":    {withFiles},
		"render --threads ": {withoutFiles},
		"info ":             {withoutFiles},
	} {
		t.Run(line, func(t *testing.T) {
			stdout, _ := glview(t, exitDone, strings.Split("__complete "+line, " ")...)
			wantIn(t, stdout, want...)
		})
	}
}

func TestCompletionScripts(t *testing.T) {
	for _, shell := range completionCommand().ValidArgs {
		script, _ := glview(t, exitDone, "completion", shell)
		wantIn(t, script, "# "+shell+" completion", "glview")
	}
	_, stderr := glview(t, exitError, "completion", "csh")
	wantIn(t, stderr, "bash, zsh")
}

func TestVersionNamesTheBuild(t *testing.T) {
	stdout, _ := glview(t, exitDone, "--version")
	wantIn(t, stdout, "glview version ", runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
}
