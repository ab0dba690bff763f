//go:build cgo

package doctest

import (
	"path"
	"slices"
	"strings"

	"github.com/google/shlex"

	"example.com/glview/assets"
)

func (f folder) tryCommands(text string) {
	f.run("bash", "-n", "-c", text)
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", "")) {
		words, err := shlex.Split(line)
		if err != nil || len(words) == 0 {
			continue // a comment, or part of a longer string
		}
		program, args := path.Base(words[0]), words[1:]
		if end := slices.IndexFunc(args, isOperator); end >= 0 {
			args = args[:end]
		}
		switch {
		case program == "make":
			f.run("make", append([]string{"--dry-run", "-C", f.checkout}, args...)...)
		case program == "glview" && (tooDemanding(args) || leavesFolder(words[1:])):
			f.run(path.Join(f.bin, program), append(args, "--help")...) // flags are parsed first
		case program == "parallel" && !staysLocal(line):
			f.Errorf("%s: show parallel with --sshlogin : only, which is this machine", line)
		case program == "glview" || program == "parallel":
			f.furnish(line)
			fallthrough
		case program == "cmp":
			f.shell(strings.Replace(line, words[0], program, 1))
		}
	}
}

func isOperator(word string) bool { return word != "" && strings.Trim(word, "|&;<>") == "" }

// tooDemanding reports whether glview would open a window, need a GPU or run long.
func tooDemanding(args []string) bool {
	has := func(words ...string) bool {
		return slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(words, arg) })
	}
	hasScene := has(assets.Demos()...) || slices.ContainsFunc(args, func(arg string) bool { return path.Ext(arg) == ".yaml" })
	return has("view", "--for", "--require-gpu", "--device", "--scenes") || has("verify", "bench") && !hasScene
}

func leavesFolder(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return word == "sudo" || path.IsAbs(word) || strings.HasPrefix(word, "~") || strings.HasPrefix(word, "..")
	})
}

func staysLocal(line string) bool {
	return !slices.ContainsFunc(matches(`\s((?:-S|--ssh|--slf)\S*\s+\S+)`, line), func(login string) bool { return login != "--sshlogin :" })
}
