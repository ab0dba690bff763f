package layout

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }

// loadTypes reads packages' types from the compiler's own records.
func loadTypes(t *testing.T, folders ...string) []*types.Package {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", append([]string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, folders...)...)
	list.Dir, list.Stderr = root, t.Output()
	listing, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	var packages []*types.Package
	for line := range strings.Lines(string(listing)) {
		path, record, _ := strings.Cut(strings.TrimSpace(line), " ")
		open := func(string) (io.ReadCloser, error) { return os.Open(record) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

// An apiWalk follows everything that a caller of a package can name or reach.
type apiWalk struct {
	pkg   *types.Package
	seen  map[*types.TypeName]bool
	leaks []string
}

// internalTypes lists where a package's exported API shows an internal type.
func internalTypes(pkg *types.Package) []string {
	w := &apiWalk{pkg: pkg, seen: map[*types.TypeName]bool{}}
	for _, name := range pkg.Scope().Names() {
		w.member(pkg.Name(), pkg.Scope().Lookup(name))
	}
	return w.leaks
}

func (w *apiWalk) member(owner string, o types.Object) {
	field, isField := o.(*types.Var)
	if o.Exported() || isField && field.Embedded() { // an embedded field lends its own
		w.walk(owner+"."+o.Name(), o.Type())
	}
}

func (w *apiWalk) walk(where string, t types.Type) {
	switch t := t.(type) {
	case *types.Alias:
		if w.enter(where, t.Obj()) {
			w.walk(where, t.Rhs())
		}
	case *types.Named:
		w.named(where, t)
	case *types.Map:
		w.walk(where, t.Key())
		w.walk(where, t.Elem())
	case interface{ Elem() types.Type }:
		w.walk(where, t.Elem())
	case *types.Signature:
		for _, v := range slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables()) {
			w.walk(where, v.Type())
		}
	case *types.Struct:
		for field := range t.Fields() {
			w.member(where, field)
		}
	case *types.Interface:
		for method := range t.Methods() {
			w.member(where, method)
		}
	}
}

func (w *apiWalk) named(where string, t *types.Named) {
	for argument := range t.TypeArgs().Types() {
		w.walk(where, argument)
	}
	if !w.enter(where, t.Obj()) {
		return
	}
	where = w.pkg.Name() + "." + t.Obj().Name()
	w.walk(where, t.Underlying())
	for method := range t.Methods() {
		w.member(where, method)
	}
}

// enter notes an internal type, and reports whether name is one of the
// package's own that is yet to be walked.
func (w *apiWalk) enter(where string, name *types.TypeName) bool {
	if name.Pkg() != w.pkg {
		if name.Pkg() != nil && isInternal(name.Pkg().Path()) {
			w.leaks = append(w.leaks, where+" shows "+name.Pkg().Name()+"."+name.Name())
		}
		return false
	}
	first := !w.seen[name]
	w.seen[name] = true
	return first
}

func TestNoInternalTypeInThePublicAPI(t *testing.T) {
	want := []string{"leaky.Alias shows raster.Grid", "leaky.result.Method shows raster.Grid", "leaky.Struct.Field shows raster.Grid"}
	if got := internalTypes(loadTypes(t, "./internal/check/layout/testdata/leaky")[0]); !slices.Equal(got, want) {
		t.Fatalf("the walk found %q, want %q", got, want)
	}
	var public []string
	for folder, files := range readTree(t) {
		if !isInternal(folder) && files[0].Name.Name != "main" {
			public = append(public, "./"+folder)
		}
	}
	for _, pkg := range loadTypes(t, public...) {
		for _, leak := range internalTypes(pkg) {
			t.Errorf("%s, which other modules cannot name", leak)
		}
	}
}
