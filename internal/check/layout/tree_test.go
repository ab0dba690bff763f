package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

const (
	module = "example.com/glview/"
	root   = "../../.."
)

// A tree maps each package's folder to its files, tests left out.
type tree map[string][]*ast.File

// readTree parses the module's sources whatever their build tags. Reading them
// in this process also tells the test cache when to run the tests again.
func readTree(t *testing.T) tree {
	t.Helper()
	sources, packages := os.DirFS(root), tree{}
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir():
			_, err := fs.Stat(sources, path.Join(name, "go.mod"))
			if err == nil || entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".") {
				return fs.SkipDir
			}
		case strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go"):
			file, err := parser.ParseFile(token.NewFileSet(), path.Join(root, name), nil, parser.SkipObjectResolution)
			packages[path.Dir(name)] = append(packages[path.Dir(name)], file)
			return err
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

// imports returns the module's own packages that pkg names.
func (tr tree) imports(pkg string) map[string]bool {
	found := map[string]bool{}
	for _, file := range tr[pkg] {
		for _, spec := range file.Imports {
			if name, ok := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ok {
				found[name] = true
			}
		}
	}
	return found
}

// reach adds to seen all that pkg imports, directly or not.
func (tr tree) reach(pkg string, seen map[string]bool) map[string]bool {
	for name := range tr.imports(pkg) {
		if !seen[name] {
			seen[name] = true
			tr.reach(name, seen)
		}
	}
	return seen
}
